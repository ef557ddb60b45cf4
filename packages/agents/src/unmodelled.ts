/* Agents whose loading is not modelled. Their names follow their makers' manuals. */
import type { FileOwner } from "./manifest.ts";

export const UNMODELLED: readonly FileOwner[] = [
  {
    id: "roo",
    name: "Roo Code",
    files: [
      { name: ".roorules", kind: "instructions" },
      { name: ".roorules-*", kind: "instructions" },
      { name: ".roo/rules/**/*", kind: "rule" },
      { name: ".roo/rules-*/**/*", kind: "rule" },
      { name: ".roo/system-prompt-*", kind: "instructions" },
      { name: ".roo/commands/**/*.md", kind: "command" },
      { name: ".roo/skills/**/SKILL.md", kind: "skill" },
      { name: ".roo/skills-*/**/SKILL.md", kind: "skill" },
      { name: ".roo/tools/**/*", kind: "script", runs: "when the model calls this tool" },
      { name: ".roo/mcp.json", kind: "mcp" },
      { name: ".roomodes", kind: "settings" },
      { name: ".rooignore", kind: "ignore" },
    ],
  },
  {
    id: "cline",
    name: "Cline",
    files: [
      { name: ".clinerules", kind: "instructions" },
      { name: ".clinerules/**/*.md", kind: "rule" },
      { name: ".clinerules/**/*.txt", kind: "rule" },
      { name: ".clinerules/workflows/**/*.md", kind: "command" },
      { name: ".clinerules/hooks/*", kind: "script", runs: "at the event that it is named after" },
      { name: ".cline/skills/**/SKILL.md", kind: "skill" },
      { name: ".clinerules/skills/**/SKILL.md", kind: "skill" },
      { name: ".clineignore", kind: "ignore" },
    ],
  },
  {
    id: "kilo",
    name: "Kilo Code",
    files: [
      { name: ".kilocode/rules/**/*", kind: "rule" },
      { name: ".kilocode/rules-*/**/*", kind: "rule" },
      { name: ".kilocode/workflows/**/*.md", kind: "command" },
      { name: ".kilocode/skills/**/SKILL.md", kind: "skill" },
      { name: ".kilocode/mcp.json", kind: "mcp" },
      { name: ".kilocodemodes", kind: "settings" },
      { name: ".kilocodeignore", kind: "ignore" },
    ],
  },
  {
    id: "windsurf",
    name: "Windsurf",
    files: [
      { name: ".windsurfrules", kind: "instructions" },
      { name: ".windsurf/rules/**/*.md", kind: "rule" },
      { name: ".windsurf/workflows/**/*.md", kind: "command" },
      { name: ".windsurf/skills/**/SKILL.md", kind: "skill" },
      { name: ".windsurf/hooks.json", kind: "hooks" },
      { name: ".codeiumignore", kind: "ignore" },
    ],
  },
  {
    id: "kiro",
    name: "Kiro",
    files: [
      { name: ".kiro/steering/**/*.md", kind: "rule" },
      { name: ".kiro/specs/**/*.md", kind: "resource" },
      { name: ".kiro/specs/**/*.json", kind: "resource" },
      { name: ".kiro/prompts/**/*.md", kind: "command" },
      { name: ".kiro/skills/**/SKILL.md", kind: "skill" },
      { name: ".kiro/agents/*.json", kind: "settings" },
      { name: ".kiro/hooks/*.kiro.hook", kind: "hooks" },
      { name: ".kiro/settings/mcp.json", kind: "mcp" },
    ],
    sensitive: [
      ["runs", "then.(command|prompt)", "at the event of this hook"],
      ["allows", "allowedTools|toolsSettings..*.allowed(Commands|Paths)"],
    ],
  },
  {
    id: "junie",
    name: "Junie",
    files: [
      { name: ".junie/guidelines.md", kind: "instructions" },
      { name: ".junie/AGENTS.md", kind: "instructions" },
      { name: ".junie/rules/**/*.md", kind: "rule" },
      { name: ".junie/commands/**/*.md", kind: "command" },
      { name: ".junie/skills/**/SKILL.md", kind: "skill" },
      { name: ".junie/mcp/mcp.json", kind: "mcp" },
      { name: ".aiignore", kind: "ignore" },
    ],
  },
  {
    id: "amp",
    name: "Amp",
    files: [
      { name: "AGENT.md", kind: "instructions" },
      { name: ".agents/commands/**/*.md", kind: "command" },
      { name: ".agents/checks/**/*.md", kind: "rule" },
      { name: ".amp/settings.json", kind: "settings" },
      { name: ".amp/plugins/**/*", kind: "script", runs: "at launch, as a plug-in" },
    ],
    sensitive: [
      ["allows", "amp.(commands.allowlist|dangerouslyAllowAll=true|permissions.action=allow)"],
      ["guards", "amp.permissions.action=(reject|ask)"],
    ],
  },
  {
    id: "zed",
    name: "Zed",
    files: [
      { name: "/.rules", kind: "instructions" },
      {
        name: ".zed/settings.json",
        kind: "settings",
        onlyIf: '"(?:agent|agent_servers|assistant|context_servers|language_models)"',
      },
    ],
    sensitive: [
      [
        "allows",
        "agent.(always_allow_tool_actions=true|tool_permissions..*(default=allow|always_allow.pattern=.*))",
      ],
    ],
  },
  {
    id: "qwen",
    name: "Qwen Code",
    files: [
      { name: "QWEN.md", kind: "instructions" },
      { name: ".qwen/settings.json", kind: "settings" },
      { name: ".qwen/commands/**/*.md", kind: "command" },
      { name: ".qwen/commands/**/*.toml", kind: "command" },
      { name: ".qwen/agents/**/*.md", kind: "subagent" },
      { name: ".qwen/skills/**/SKILL.md", kind: "skill" },
      { name: ".qwenignore", kind: "ignore" },
    ],
    sensitive: [
      ["allows", "tools.allowed|permissions.allow|tools.approvalMode=(yolo|auto.edit)"],
      ["guards", "tools.exclude|permissions.(deny|ask)"],
    ],
  },
  {
    id: "antigravity",
    name: "Antigravity",
    files: [
      { name: ".agent/rules/**/*.md", kind: "rule" },
      { name: ".agents/rules/**/*.md", kind: "rule" },
      { name: ".agent/workflows/**/*.md", kind: "command" },
      { name: ".agents/workflows/**/*.md", kind: "command" },
      { name: ".agent/skills/**/SKILL.md", kind: "skill" },
    ],
  },
  {
    id: "openhands",
    name: "OpenHands",
    files: [
      { name: ".openhands/microagents/**/*.md", kind: "rule" },
      { name: ".openhands/skills/**/SKILL.md", kind: "skill" },
      { name: ".openhands/setup.sh", kind: "script", runs: "when a session starts" },
      { name: ".openhands/pre-commit.sh", kind: "script", runs: "before a commit" },
    ],
  },
  {
    id: "coderabbit",
    name: "CodeRabbit",
    files: [
      { name: "/.coderabbit.yaml", kind: "settings" },
      { name: "/.coderabbit.yml", kind: "settings" },
    ],
    sensitive: [
      [
        "silences",
        "reviews.(path_filters=!.*|auto_review.enabled=false)",
        "limits what is reviewed",
      ],
    ],
  },
  {
    id: "greptile",
    name: "Greptile",
    files: [
      { name: "greptile.json", kind: "settings" },
      { name: ".greptile/config.json", kind: "settings" },
      { name: ".greptile/files.json", kind: "settings" },
      { name: ".greptile/rules.md", kind: "instructions" },
    ],
    sensitive: [["silences", "ignorePatterns", "limits what is reviewed"]],
  },
  { id: "bugbot", name: "Bugbot", files: [{ name: ".cursor/BUGBOT.md", kind: "instructions" }] },
  {
    id: "code-assist",
    name: "Gemini Code Assist",
    files: [
      { name: ".gemini/styleguide.md", kind: "instructions" },
      { name: ".gemini/config.yaml", kind: "settings" },
    ],
    sensitive: [
      ["silences", "ignore_patterns|code_review.disable=true", "limits what is reviewed"],
    ],
  },
  {
    id: "qodo",
    name: "Qodo",
    files: [{ name: "/.pr_agent.toml", kind: "settings" }],
    sensitive: [["silences", "ignore.(glob|regex)", "limits what is reviewed"]],
  },
];
