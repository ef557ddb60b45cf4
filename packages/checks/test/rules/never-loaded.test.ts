import { link } from "@lorewalk-dev/testkit";
import { testRule } from "../check.ts";

testRule("never-loaded", {
  valid: [
    {
      name: "bridges that each machine makes",
      files: { ".claude/CLAUDE.md": "Root", "p/AGENTS.md": "Own", ".gitignore": "p/CLAUDE.md" },
    },
    {
      name: "an AGENTS.md that the root points to",
      files: { "CLAUDE.md": "Read [this](p/AGENTS.md) there.", "p/AGENTS.md": "Own" },
    },
    { name: "a repository for one agent", files: { "GEMINI.md": "A", "p/GEMINI.md": "B" } },
    {
      name: "an order to read each guide",
      files: { "CLAUDE.md": "In a package, read its `AGENTS.md`.", "p/AGENTS.md": "A" },
    },
    {
      name: "a file that only an agent which is not judged loses",
      files: { "CLAUDE.md": "Root", "p/AGENTS.md": "Own" },
      options: { agents: ["codex"] },
    },
  ],
  invalid: [
    {
      name: "a hidden AGENTS.md",
      files: { "CLAUDE.md": "Root", "p/AGENTS.md": "Own" },
      findings: [{ path: "p/AGENTS.md", line: 1, says: "hidden by CLAUDE.md" }],
      output: { "p/CLAUDE.md": link("AGENTS.md") },
    },
    {
      name: "a listed agent that gets nothing",
      files: { "CLAUDE.md": "Root", "p/AGENTS.md": "Own" },
      findings: [{ path: "CLAUDE.md", line: 1 }],
      options: { agents: ["gemini"] },
    },
  ],
});

testRule("never-loaded", {
  valid: [
    { name: "a prompt in a plan", files: { "CLAUDE.md": "A", "specs/1/critic/AGENTS.md": "B" } },
    { name: "a persona", files: { "CLAUDE.md": "A", "bot/AGENTS.md": "B", "bot/SOUL.md": "C" } },
    {
      name: "a guide that is named by one that the agent is sent to",
      files: {
        "CLAUDE.md": "See AGENTS.md.",
        "AGENTS.md": "For the API, see `api/AGENTS.md`.",
        "api/AGENTS.md": "B",
      },
    },
    {
      name: "a guide beside a plug-in's manifest",
      files: {
        "CLAUDE.md": "A",
        "kit/.claude-plugin/plugin.json": '{"name": "kit"}',
        "kit/AGENTS.md": "B",
      },
    },
  ],
  invalid: [
    {
      name: "only the file that no parent sends agents to",
      files: {
        "CLAUDE.md": "A",
        "api/CLAUDE.md": "More specific `AGENTS.md` files hold the details.",
        "api/jobs/AGENTS.md": "B",
        "web/AGENTS.md": "C",
      },
      findings: [{ path: "web/AGENTS.md" }],
    },
  ],
});
