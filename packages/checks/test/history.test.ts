import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { git, tempDir } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { after, CODE, commits, found, settled, subjects, verdicts } from "./history.ts";
import { json, lines, skill } from "./trees.ts";

type Step = Record<string, string | null>;

/** A long history, made in one process. */
function imported(steps: readonly Step[]): string {
  const root = tempDir();
  git(root, "init", "-q", "-b", "main");
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const script = steps.flatMap((step) => [
    `commit refs/heads/main\ncommitter A <a@example.com> 0 +0000\n${data("Step")}`,
    ...Object.entries(step).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`,
    ),
  ]);
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input: script.join("") });
  git(root, "reset", "-q", "--hard");
  return root;
}

test.for([1, 2, 3, 4])("unrelated commits change no finding (seed %i)", async (seed) => {
  let state = seed;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const text =
    "`brief.json`, `src/sum.ts` and `roundToCents()` use React 17.\n\nRun `npm run ship`.\n";
  const story: Step[] = [
    { "qa/early.py": "x", "src/sum.ts": CODE, "src/money.ts": "function roundToCents() {}" },
    { "package.json": json({ scripts: { ship: "x" }, dependencies: { react: "17" } }) },
    { "qa/early.py": null },
    { "brief.json": "{}", "CLAUDE.md": `${text}\nEach suite has an \`early.py\`.\n` },
    { "brief.json": null },
    { "src/sum.ts": null, "src/total.ts": CODE, "src/money.ts": "" },
    { "package.json": json({ scripts: { send: "x" }, dependencies: { react: "19" } }) },
  ];
  const noise = (): Step[] =>
    Array.from({ length: random(4) ? random(120) : 0 }, () => {
      const path = `other/f${random(9)}.ts`;
      return [{}, { [path]: `const v${random(999)} = 1;` }, { [path]: null }][random(3)] as Step;
    });
  const told = async (steps: Step[]) =>
    (await settled(imported(steps))).map((one) => `${one.subject} ${one.signal} ${!!one.fix}`);
  expect(await told(story.flatMap((step) => [step, ...noise()]))).toEqual([
    "brief.json removed false",
    "src/sum.ts moved true",
    "roundToCents removed false",
    "React 17 upgraded false",
    "ship removed false",
  ]);
});

describe("a claim is as old as its own words", () => {
  const text = "Slow tests are in `mail.py`, so run them last. Ask first.\n";
  test.for([
    ["an edit further along the line", text.replace("first", "Kim"), ["mail.py"]],
    ["a new line break", text.replace("in `", "in\n`"), ["mail.py"]],
    ["a new sentence", "Plug-ins may bring a `mail.py`.\n", []],
  ] as const)("%s", async ([, edited, expected]) => {
    const first = { "AGENTS.md": text, "qa/mail.py": "x" };
    const root = commits(first, { "qa/mail.py": null }, { "AGENTS.md": edited });
    expect(await subjects(root)).toEqual(expected);
  });

  test("a removal that is not committed counts", async () => {
    const root = commits({ "AGENTS.md": text, "qa/mail.py": "x" });
    rmSync(join(root, "qa/mail.py"));
    expect(await verdicts(root)).toEqual(["1 warning removed"]);
  });

  test("whoever wrote it while removing the file knew", async () => {
    const first = { "AGENTS.md": "", "src/mail.ts": "x", "src/a.ts": "" };
    const root = commits(first, { "src/mail.ts": null, "AGENTS.md": "Bye, `src/mail.ts`." });
    expect(await subjects(root)).toEqual([]);
  });
});

test.for([
  ["in test data", "AGENTS.md", "Read `cart/inner.ts`.", ["tools/fixtures/a/cart/inner.ts"]],
  ["of a sample import", "AGENTS.md", "Write `./inner`.", ["tools/inner/index.ts"]],
  ["in another package", "api/AGENTS.md", "Read `mail.py`.", ["web/mail.py"]],
  ["among several", "AGENTS.md", "Read `mail.py`.", ["a/mail.py", "b/mail.py"]],
  ["of a branch", "AGENTS.md", "Run `git merge origin/main`.", ["refs/origin/main"]],
] as const)("a namesake %s proves nothing", async ([, file, text, gone]) => {
  expect(await subjects(after({ [file]: text }, ...gone))).toEqual([]);
});

test.for([
  [{ "skills-lock.json": json({ skills: { ui: { source: "a/b" } } }) }, []],
  [{ ".agents/skills/ui/LICENSE.txt": "Terms" }, []],
  [{}, ["parts.json"]],
] as const)("a skill that is installed speaks of other projects: %j", async ([more, expected]) => {
  const spec = { ".agents/skills/ui/SKILL.md": `${skill("ui")}Read \`parts.json\`.`, ...more };
  expect(await subjects(after(spec, "parts.json"))).toEqual(expected);
});

describe("a move", () => {
  const OLD = "web/src/sum.ts";
  const offered = async (text: string, first: Step, second: Step) => {
    const [finding] = await found(commits({ "AGENTS.md": text, ...first }, second));
    const edits = finding?.fix?.kind === "edit" ? finding.fix.edits : [];
    if (edits.length > 0) return `fix ${edits.map(({ insert }) => insert)}`;
    return finding?.suggestion ? `suggest ${finding.suggestion.insert}` : finding?.signal;
  };

  test.for([
    ["within its folder", "web/src/total.ts", CODE, "fix web/src/total.ts"],
    ["under its name", "lib/sum.ts", CODE, "fix lib/sum.ts"],
    ["with nothing in common but its text", "lib/total.ts", CODE, "suggest lib/total.ts"],
    ["among what is done", "done/sum.ts", CODE, "suggest done/sum.ts"],
    ["into an archive", "archive/sum.ts", CODE, "suggest archive/sum.ts"],
    ["of an empty file", "web/src/.gitkeep", "", "removed"],
    ["of boilerplate", "lib/sum.ts", "export {};\n", "removed"],
  ])("%s", async ([, to, text, expected]) => {
    const second = { [OLD]: null, [to]: text };
    expect(await offered(`See \`${OLD}\`.`, { [OLD]: text, "web/src/a.ts": "" }, second)).toBe(
      expected,
    );
  });

  test.for([
    [`Do not call \`${OLD}\`.`, "suggest web/src/total.ts"],
    [`Compare \`${OLD}\` with \`web/src/total.ts\`.`, "suggest web/src/total.ts"],
    [`See [${OLD}](${OLD}).`, "fix web/src/total.ts,web/src/total.ts"],
  ])("is written only where the sentence keeps its sense: %s", async ([text, expected]) => {
    const second = { [OLD]: null, "web/src/total.ts": CODE };
    expect(await offered(text, { [OLD]: CODE }, second)).toBe(expected);
  });

  test("takes a small file along with its folder", async () => {
    const files = (folder: string) => ({ [`${folder}/__init__.py`]: "", [`${folder}/a.py`]: CODE });
    const second = { "pkg/old": null, ...files("pkg/new") };
    expect(await offered("See `pkg/old/__init__.py`.", files("pkg/old"), second)).toBe(
      "fix pkg/new/__init__.py",
    );
  });

  test("is found among hundreds with edits", async () => {
    const each = (make: (i: number) => [string, string | null]) =>
      Object.fromEntries(Array.from({ length: 300 }, (_, i) => make(i)));
    const root = imported([
      { "AGENTS.md": "See `blog/a7.md`.", ...each((i) => [`blog/a${i}.md`, lines(9, `P${i}`)]) },
      {
        ...each((i) => [`blog/a${i}.md`, null]),
        ...each((i) => [`blog/b${i + 500}.md`, lines(10, `P${i}`)]),
      },
    ]);
    expect(await found(root)).toMatchObject([{ hint: 'It is now "blog/b507.md".' }]);
  });
});
