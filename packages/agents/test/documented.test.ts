/* The agents that were not run. These hold the models to their documentation and source. */
import { link } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { explainFile, resolveContext, servedAgents } from "../src/index.ts";
import { start } from "./start.ts";

const skill = (keys = "") => `---\nname: other\ndescription: Ship it.\n${keys}---\nBody.\n`;
const rule = (globs) => `---\napplyTo: ${globs}\n---\nRule.\n`;

function contextOf(agent, files, { cwd, read }: { cwd?: string; read?: string[] } = {}) {
  const options = start(files, cwd);
  const context = options.short(resolveContext(agent, { ...options, read }));
  const paths = (entries) => entries.map(({ path }) => path);
  const causes = [...context.omitted, ...context.unlisted].map(({ path, cause }) => [path, cause]);
  return {
    launch: paths(context.launch),
    onRead: paths(context.onRead),
    listed: context.listed.map(({ name }) => name),
    listedOnRead: context.listedOnRead.map(({ name }) => name),
    lost: Object.fromEntries(causes),
  };
}

describe("Copilot in VS Code", () => {
  const settings = (value) => ({ ".vscode/settings.json": `// chat\n${JSON.stringify(value)}` });

  test("sends every name in the opened folder, and a link to one of them once", () => {
    const { launch, lost } = contextOf("vscode", {
      "~/.claude/CLAUDE.md": "Mine.",
      ".github/copilot-instructions.md": "A @../docs/x.md",
      "AGENTS.md": link("CLAUDE.md"),
      "CLAUDE.md": "B",
      "GEMINI.md": "C",
      "docs/x.md": "D",
    });
    expect(launch).toEqual([
      "../home/.claude/CLAUDE.md",
      ".github/copilot-instructions.md",
      "CLAUDE.md",
    ]);
    expect(lost).toEqual({ "AGENTS.md": "duplicate", "docs/x.md": "import-unsupported" });
  });

  test("a rule goes by applyTo, at any depth and in any case, and by paths in .claude", () => {
    const files = {
      ".github/instructions/all.instructions.md": rule('"**"'),
      ".github/instructions/deep/ts.instructions.md": rule("src/*.TS, *.sql"),
      ".github/instructions/dot.instructions.md": rule("./web/**"),
      ".github/instructions/none.instructions.md": "Rule.",
      ".claude/rules/bare.md": "Rule.",
      ".claude/rules/py.md": "---\npaths:\n  - '*.py'\n---\nRule.",
    };
    expect(contextOf("vscode", files, { read: ["web/src/a.ts"] })).toMatchObject({
      launch: [".github/instructions/all.instructions.md", ".claude/rules/bare.md"],
      onRead: [".github/instructions/deep/ts.instructions.md"],
      lost: {
        ".github/instructions/none.instructions.md": "on-request",
        ".claude/rules/py.md": "conditional",
      },
    });
  });

  test("settings switch files off, move folders, and the project's beat the user's", () => {
    const files = {
      "~/.config/Code/User/settings.json":
        '{"chat.useAgentsMdFile": false, "chat.useClaudeMdFile": false}',
      ...settings({
        "chat.useClaudeMdFile": true,
        "chat.useAgentSkills": false,
        "chat.instructionsFilesLocations": { ".github/instructions": false, "./team/": true },
      }),
      "AGENTS.md": "A",
      "CLAUDE.md": "B",
      ".github/instructions/a.instructions.md": rule('"**"'),
      "team/b.instructions.md": rule('"**"'),
      ".github/skills/ship/SKILL.md": skill(),
    };
    const { launch, listed, lost } = contextOf("vscode", files);
    expect([launch, listed]).toEqual([["team/b.instructions.md", "CLAUDE.md"], []]);
    expect(Object.values(lost)).toEqual(["switched-off", "switched-off", "switched-off"]);
  });

  test("files above and below the opened folder each need a setting", () => {
    const files = { "AGENTS.md": "A", "web/AGENTS.md": "B" };
    expect(contextOf("vscode", files, { cwd: "web" }).launch).toEqual(["web/AGENTS.md"]);
    const parents = {
      "web/.vscode/settings.json": '{"chat.useCustomizationsInParentRepositories": true}',
    };
    expect(contextOf("vscode", { ...files, ...parents }, { cwd: "web" }).launch).toEqual([
      "AGENTS.md",
      "web/AGENTS.md",
    ]);
    const verdictWith = (more) => {
      const options = start({ ...files, ...more });
      return explainFile("vscode", { ...options, file: options.at("web/AGENTS.md") });
    };
    expect(verdictWith({}).remedy).toContain("chat.useNestedAgentsMdFiles");
    expect(verdictWith(settings({ "chat.useNestedAgentsMdFiles": true })).cause).toBe("on-request");
  });

  test("links are followed only by a setting, and on only through prompt files", () => {
    const files = {
      ".github/copilot-instructions.md": "See [a](../a.instructions.md).",
      "a.instructions.md": "Use #file:b.md and [back](.github/copilot-instructions.md).",
      "b.md": "See [c](c.md).",
      "c.md": "C",
    };
    expect(contextOf("vscode", files).launch).toHaveLength(1);
    const { launch } = contextOf("vscode", {
      ...files,
      ...settings({ "chat.includeReferencedInstructions": true }),
    });
    expect(launch).toEqual([".github/copilot-instructions.md", "a.instructions.md", "b.md"]);
  });

  test("it lists skills by their folders, agents and servers, but no prompt file", () => {
    const { listed, lost } = contextOf("vscode", {
      ".github/skills/ship/SKILL.md": skill(),
      ".github/skills/manual/SKILL.md": skill("disable-model-invocation: true\n"),
      ".github/skills/bare/SKILL.md": "Body.",
      ".github/agents/plan.agent.md": "Plan.",
      ".github/agents/README.md": "About.",
      ".github/chatmodes/old.chatmode.md": "---\ninfer: false\n---\nOld.",
      ".github/prompts/fix.prompt.md": "Fix.",
      ".vscode/mcp.json": '{"servers": {"docs": {"command": "docs"}}}',
    });
    expect(listed).toEqual(["ship", "plan", "docs"]);
    expect(lost).toEqual({
      ".github/skills/bare/SKILL.md": "invalid",
      ".github/skills/manual/SKILL.md": "switched-off",
      ".github/chatmodes/old.chatmode.md": "switched-off",
      ".github/prompts/fix.prompt.md": "on-request",
    });
  });

  test("only files of its own show that it is used", () => {
    const used = (...paths) =>
      servedAgents(
        "/r",
        paths.map((path) => `/r/${path}`),
      );
    expect(used(".vscode/settings.json", ".github/copilot-instructions.md")).toEqual(["copilot"]);
    expect(used(".github/prompts/fix.prompt.md")).toEqual(["vscode"]);
  });
});

test("Cursor lists a nested skill, and one with globs, once a file calls for it", () => {
  const files = {
    ".cursor/skills/bare/SKILL.md": "Body.",
    ".cursor/skills/py/SKILL.md": skill('paths: "**/*.py"\n'),
    ".cursor/skills/sql/SKILL.md": skill("globs: *.sql\n"),
    "web/.agents/skills/deploy/SKILL.md": skill(),
    "api/.cursor/skills/migrate/SKILL.md": skill(),
  };
  expect(contextOf("cursor", files, { read: ["web/a.py"] })).toMatchObject({
    listed: ["bare"],
    listedOnRead: ["deploy", "py"],
    lost: { ".cursor/skills/sql/SKILL.md": "conditional" },
  });
});
