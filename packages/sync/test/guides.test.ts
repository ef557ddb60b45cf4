import { join } from "node:path";
import { defineAgent } from "@lorewalk/agents";
import { link, repo, snapshot, tempDir } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { ALL, guide, sync, text, wordsOf } from "./sync.ts";

const long = (word, bytes) => `${"Some words.\n".repeat(bytes / 12)}${guide(word)}`;

describe("guides", () => {
  const TEAMS = {
    "AGENTS.md": guide("root"),
    "CLAUDE.md": "@AGENTS.md\n",
    "a/CLAUDE.md": guide("a"),
    "a/src/x.ts": "",
    "b/GEMINI.md": guide("b"),
    "b/x.ts": "",
  };

  test("each agent gets each team's guide once, whatever it is named", () => {
    const root = repo(TEAMS);
    const { left, agents, gapsBefore } = sync(root);
    for (const agent of ALL.filter((id) => id !== "cursor")) {
      expect(wordsOf(root, agent, "a/src"), agent).toEqual(["a", "root"]);
      expect(wordsOf(root, agent, "b"), agent).toEqual(["b", "root"]);
    }
    for (const agent of ["claude", "gemini", "opencode", "copilot", "cursor"])
      expect(wordsOf(root, agent, ".", ["a/src/x.ts", "b/x.ts"]), agent).toEqual([
        "a",
        "b",
        "root",
      ]);
    expect(left).toEqual([
      "codex in .: below-start a/CLAUDE.md",
      "codex in .: below-start b/GEMINI.md",
      "cursor in a: above-start AGENTS.md",
      "cursor in b: above-start AGENTS.md",
      "pi in .: below-start a/CLAUDE.md",
      "pi in .: below-start b/GEMINI.md",
    ]);
    expect(gapsBefore).toContainEqual(
      expect.objectContaining({
        agent: "claude",
        directory: join(root, "a"),
        cause: "import-outside",
      }),
    );
    const copilot = agents.find(({ agent }) => agent === "copilot");
    expect(copilot.before.duplicatedTokens).toBeGreaterThan(0);
    expect(copilot.after).toMatchObject({ received: 7, missed: 0, duplicatedTokens: 0 });
    expect(sync(root).did).toEqual([]);
  });

  test("nothing is added for an agent that falls back on the name that is there", () => {
    const root = repo({ "AGENTS.md": guide("root"), "a/AGENTS.md": guide("a") });
    expect(sync(root).did).toEqual(["link GEMINI.md", "link a/GEMINI.md"]);
  });

  test("an import that only a start in a plain folder loses becomes a link", () => {
    const root = repo({ "AGENTS.md": guide("root"), "CLAUDE.md": "@AGENTS.md", "src/x.ts": "" });
    sync(root, { agents: ["claude"] });
    expect(wordsOf(root, "claude", "src")).toEqual(["root"]);
  });

  test("two different guides both stay, and reach each agent that can take two", () => {
    const files = {
      "AGENTS.md": guide("one"),
      "CLAUDE.md": guide("two"),
      "a/AGENTS.md": guide("a"),
    };
    const root = repo(files);
    const { left, duplicates } = sync(root);
    expect(snapshot(root)).toMatchObject(files);
    for (const agent of ["claude", "gemini", "opencode", "copilot"])
      expect(wordsOf(root, agent, "a"), agent).toEqual(["a", "one", "two"]);
    expect(left).toContain("codex in .: second-guide CLAUDE.md");
    expect(duplicates).toEqual([]);
  });

  test("a setting brings a second guide where the agent's own name is taken", () => {
    const settings = '{\n  // Ours\n  "context": { "fileName": "GEMINI.md" }\n}\n';
    const root = repo({
      "AGENTS.md": guide("one"),
      "GEMINI.md": guide("two"),
      ".gemini/settings.json": settings,
    });
    sync(root, { agents: ["gemini", "opencode"] });
    expect(text(root, ".gemini/settings.json")).toBe(
      settings.replace('"GEMINI.md"', '["GEMINI.md","AGENTS.md"]'),
    );
    expect(JSON.parse(text(root, "opencode.json"))).toEqual({ instructions: ["GEMINI.md"] });
    for (const agent of ["gemini", "opencode"])
      expect(wordsOf(root, agent)).toEqual(["one", "two"]);
  });

  test.for([
    ["no file", undefined, "project_doc_max_bytes = 65536\n"],
    [
      "a table",
      "# Ours\r\n[features]\r\nx = true\r\n",
      "project_doc_max_bytes = 65536\r\n# Ours\r\n[features]\r\nx = true\r\n",
    ],
    [
      "a lower cap",
      "project_doc_max_bytes = 1_000 # why\n",
      "project_doc_max_bytes = 65536 # why\n",
    ],
  ])("Codex's cap is raised, from %s", ([, before, after]) => {
    const root = repo({
      "AGENTS.md": long("root", 30_000),
      "a/CLAUDE.md": long("a", 12_000),
      ...(before && { ".codex/config.toml": before }),
    });
    sync(root, { agents: ["codex"] });
    expect(text(root, ".codex/config.toml")).toBe(after);
    expect(wordsOf(root, "codex", "a")).toEqual(["a", "root"]);
  });

  test("where the cap cannot be raised, no link pushes a guide over it", () => {
    const root = repo({
      ".gitignore": ".codex\n",
      "AGENTS.md": guide("root"),
      "a/CLAUDE.md": guide("a"),
      "a/b/AGENTS.md": guide("ab"),
      "c/CLAUDE.md": long("c", 33_000),
      "c/d/AGENTS.md": guide("cd"),
    });
    const { did, gaps } = sync(root, { agents: ["codex"] });
    expect(did).toEqual(["link a/AGENTS.md"]);
    expect(gaps.find(({ path }) => path.endsWith("c/CLAUDE.md")).remedy).toContain(
      "ignored by git",
    );
  });

  test("an agent that is in use loses nothing by a sync for another", () => {
    const root = repo({ "CLAUDE.md": long("root", 33_000), "a/AGENTS.md": guide("a") });
    sync(root, { agents: ["opencode"] });
    expect(wordsOf(root, "codex", "a")).toEqual(["a"]);
    expect(wordsOf(root, "opencode", "a")).toEqual(["a", "root"]);
  });

  test("a plug-in's agent is synced by its manifest alone", () => {
    const root = repo({ "AGENTS.md": guide("root") });
    const acme = defineAgent({ id: "acme", files: [{ name: "ACME.md", kind: "instructions" }] });
    sync(root, { customAgents: [acme], agents: ["acme"] });
    expect(snapshot(root)["ACME.md"]).toEqual(link("AGENTS.md"));
  });

  test("only the named folder changes", () => {
    const root = repo(TEAMS);
    const { did, left } = sync(root, { dir: join(root, "a"), agents: ["gemini"] });
    expect(did).toEqual(["link a/GEMINI.md"]);
    expect(left).toEqual(["gemini in a: not-read AGENTS.md"]);
  });
});

describe("what it leaves alone", () => {
  test.for([
    ["a personal file", { "CLAUDE.local.md": guide("me") }],
    ["an override", { "AGENTS.override.md": guide("codex") }],
    ["a template", { "templates/app/AGENTS.md": guide("t") }],
    ["an ignored name", { "AGENTS.md": guide("a"), ".gitignore": "GEMINI.md\n.gemini/\n" }],
    ["another generator's folder", { "AGENTS.md": guide("a"), ".ruler/AGENTS.md": guide("a") }],
    ["a link to an ignored file", { "GEMINI.md": link("local.md"), ".gitignore": "local.md\n" }],
    ["a link out of the repository", { "CLAUDE.md": link("../elsewhere.md") }],
  ])("%s", ([, files]) => {
    expect(sync(repo(files), { agents: ["gemini"] }).did).toEqual([]);
  });

  test("an import with a word beside it", () => {
    const own = "@AGENTS.md\n\nAlso WORD_extra.\n";
    const root = repo({ "AGENTS.md": guide("root"), "CLAUDE.md": own, "src/x.ts": "" });
    sync(root);
    expect(text(root, "CLAUDE.md")).toBe(own);
    for (const agent of ["claude", "gemini"])
      expect(wordsOf(root, agent, "src")).toEqual(["extra", "root"]);
  });

  test("a folder that is a link is not written through", () => {
    const outside = tempDir();
    const root = repo({ ".claude/rules/a.md": guide("a"), ".cursor": link(outside) });
    expect(sync(root, { agents: ["cursor"] }).did).toEqual([]);
    expect(snapshot(outside)).toEqual({});
  });
});

test("with imports in place of links, the gaps say what they cost", () => {
  const root = repo({ "AGENTS.md": guide("root"), "a/CLAUDE.md": guide("a"), "a/src/x.ts": "" });
  const { left } = sync(root, { agents: ["claude", "gemini", "codex"], style: "import" });
  for (const agent of ["gemini", "codex"])
    expect(wordsOf(root, agent, "a/src")).toEqual(["a", "root"]);
  expect(left).toContainEqual(expect.stringMatching(/^claude in a: .* AGENTS\.md$/));
});
