// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the agents fill these in

import { testRule } from "../check.ts";
import { json, skill } from "../trees.ts";

const plugin = (more: object) => ({ "p/.claude-plugin/plugin.json": json({ name: "p", ...more }) });
const market = (more: object) => ({
  ".claude-plugin/marketplace.json": json({
    name: "m",
    owner: { name: "o" },
    plugins: [{ name: "p", source: "./p", ...more }],
  }),
  "p/skills/a/SKILL.md": skill("a"),
});
const hooks = (command: string, matcher?: string) => ({
  "p/hooks/hooks.json": json({
    hooks: { PreToolUse: [{ matcher, hooks: [{ type: "command", command }] }] },
  }),
});

testRule("plugin-invalid", {
  valid: [
    {
      name: "a plug-in with every part",
      files: {
        ...market({}),
        ...plugin({ skills: "./more", agents: ["./a.md"] }),
        "p/more/b/SKILL.md": skill("b"),
        "p/a.md": skill("a"),
        ...hooks("sh ${CLAUDE_PLUGIN_ROOT}/g.sh"),
        "p/g.sh": "",
      },
    },
    {
      name: "a plug-in from elsewhere",
      files: market({ source: { source: "github", repo: "a/b" } }),
    },
    {
      name: "a skill that names its user's paths",
      files: {
        ...plugin({}),
        "p/skills/a/SKILL.md": `${skill("a")}See \`src/gone.ts\`.`,
        "src/a.ts": "",
      },
    },
  ],
  invalid: [
    {
      name: "broken JSON",
      files: { "p/.claude-plugin/plugin.json": "{," },
      findings: [{ path: "p/.claude-plugin/plugin.json", says: "not valid JSON" }],
    },
    {
      name: "no name",
      files: plugin({ name: undefined }),
      findings: [{ path: "p/.claude-plugin/plugin.json", says: "loads nothing" }],
    },
    {
      name: "a path without ./",
      files: plugin({ skills: "skills" }),
      findings: [{ path: "p/.claude-plugin/plugin.json", says: 'Write "./skills"' }],
    },
    {
      name: "a folder of sub-agents",
      files: plugin({ agents: "./agents" }),
      findings: [{ path: "p/.claude-plugin/plugin.json", says: "List each file" }],
    },
    {
      name: "a path from the marketplace's folder",
      files: market({ skills: ["./p/skills/a"] }),
      findings: [{ path: ".claude-plugin/marketplace.json", says: 'Write "./skills/a"' }],
    },
    {
      name: "a skill's file for its folder",
      files: market({ skills: ["./skills/a/SKILL.md"] }),
      findings: [{ path: ".claude-plugin/marketplace.json", says: "Name its folder" }],
    },
    {
      name: "a source that is gone",
      files: market({ source: "./gone" }),
      findings: [{ path: ".claude-plugin/marketplace.json", says: "no folder" }],
    },
    {
      name: "an entry that conflicts",
      files: { ...market({ strict: false, skills: "./skills" }), ...plugin({}) },
      findings: [{ path: ".claude-plugin/marketplace.json", says: "conflicts" }],
    },
    {
      name: "skills in the hidden folder",
      files: { ...plugin({}), "p/.claude-plugin/skills/a/SKILL.md": skill("a") },
      findings: [{ path: "p/.claude-plugin/plugin.json", says: "Move it up" }],
    },
    {
      name: "a skill that is too deep",
      files: { ...plugin({}), "p/skills/a/b/SKILL.md": skill("b") },
      findings: [{ path: "p/skills/a/b/SKILL.md", says: "2 folders deep" }],
    },
    {
      name: "a missing script",
      files: { ...plugin({}), ...hooks("sh ${CLAUDE_PLUGIN_ROOT}/g.sh") },
      findings: [{ path: "p/hooks/hooks.json", says: "does not have" }],
    },
    {
      name: "a script from the user's folder",
      files: { ...plugin({}), ...hooks("sh ./g.sh"), "p/g.sh": "" },
      findings: [{ path: "p/hooks/hooks.json", says: "user's project" }],
    },
    {
      name: "a matcher that never fires",
      files: { ...plugin({}), ...hooks("true", "bash") },
      findings: [{ path: "p/hooks/hooks.json", says: 'Write "Bash"' }],
    },
  ],
});
