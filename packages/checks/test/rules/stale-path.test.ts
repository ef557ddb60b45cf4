import { commitAll, git, repo, write } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { check, problems, testRule } from "../check.ts";
import { after, CODE, found, head, subjects } from "../history.ts";
import { json, prose } from "../trees.ts";

testRule("stale-path", {
  valid: [
    {
      name: "a template",
      files: { "CLAUDE.md": "A", "cli/templates/AGENTS.md": "See `src/app.ts`." },
    },
    { name: "an example of a link", files: { "AGENTS.md": "- Example: [a](db/a.sql) links\n" } },
    {
      name: "a file to add to",
      files: { "CLAUDE.md": "Add to `.claude/settings.json`:\n", ".claude/a": "" },
    },
    {
      name: "a shipped guide",
      files: { "CLAUDE.md": "A", "assets/AGENTS.md": "`src/a.ts` is yours." },
    },
    {
      name: "a path in another repository",
      files: { "AGENTS.md": "See `docs/b.md` in that repo.", "docs/a.md": "" },
    },
    {
      name: "shortened paths",
      files: prose(
        "Hooks are in `hooks/cart.ts` and `hooks/`, or `src/index.js` and `web/hooks/cart`.",
      ),
    },
    {
      name: "examples",
      files: prose("Put tests beside the code (e.g., `src/cart.test.ts`, @docs/cart.md)."),
    },
    {
      name: "a name for the next of its kind",
      files: { "CLAUDE.md": "Its data is in `src/newAnnotation/`.", "src/a.ts": "" },
    },
    {
      name: "placeholders",
      files: prose(
        "Run it on `src/path/to/file.ts`, `src/foo.ts`, `src/<name>.ts` or `src/[id]/page.ts`.",
      ),
    },
    { name: "a file to create", files: prose("Create `src/widget.ts` first.") },
    {
      name: "what is said to be gone",
      files: prose("The `src/legacy/` folder was deleted. There is no `src/main.ts`."),
    },
    {
      name: "what is made later",
      files: prose(
        "See `dist/index.js`, `node_modules/x/y.js`, `src/made/api.ts` and `../other-repo/docs/a.md`.",
      ),
    },
    {
      name: "words with a slash or dot",
      files: prose(
        "Use `process.env`, `Node.js`, `text/html`, `bg-red/30`, `/api/v1/items` and [a page](/docs/intro).",
      ),
    },
    { name: "a fenced block", files: prose("```\nsrc/gone.ts\n@gone.md\n```") },
  ],
  invalid: [
    {
      name: "a moved file",
      files: { "CLAUDE.md": "See `src/lock.ts`.", "src/engine/lock.ts": "" },
      findings: [{ path: "CLAUDE.md", line: 1, says: "src/engine/lock.ts" }],
    },
    {
      name: "a link",
      files: { "CLAUDE.md": "Read [this](docs/set%20up.md#top)." },
      findings: [{ path: "CLAUDE.md", line: 1, says: "docs/set%20up.md" }],
    },
    {
      name: "a hook's script",
      files: {
        ".claude/settings.json": json({
          statusLine: { type: "command", command: "bash .claude/line.sh" },
        }),
      },
      findings: [{ path: ".claude/settings.json", line: 4, says: "line.sh" }],
    },
  ],
});

const SKILL = "---\nname: ship\ndescription: Ships.\n---\n";

test("a skill's paths count from its folder and from the root", () => {
  const findings = check({
    ".claude/skills/ship/SKILL.md": `${SKILL}\`scripts/a.sh\`, \`scripts/b.sh\`, \`src/a.ts\`, \`src/c.ts\`, \`src/d.ts\`, \`src/b.ts\`\n`,
    ".claude/skills/ship/scripts/a.sh": "",
    "src/a.ts": "",
    "src/c.ts": "",
    "src/d.ts": "",
  });
  expect(findings).toMatchObject([
    { subject: "scripts/b.sh", severity: "warning" },
    { subject: "src/b.ts", severity: "info", signal: "generic-text" },
  ]);
});

test("a skill about some other project is left alone", () => {
  const text = `${SKILL}Read \`src/router.ts\` and \`src/store.ts\`.\n`;
  expect(problems({ ".claude/skills/ship/SKILL.md": text, "src/a.ts": "" })).toEqual([]);
});

describe("a path that was there when its line was written", () => {
  test.for([
    ["a bare name", "`test_mail.py` is slow.", "qa/test_mail.py", "test_mail.py"],
    [
      "a fenced command",
      "```sh\npytest qa/test_mail.py -q\n```",
      "qa/test_mail.py",
      "qa/test_mail.py",
    ],
    [
      "an inline command",
      "Run `pytest qa/test_mail.py::one`.",
      "qa/test_mail.py",
      "qa/test_mail.py",
    ],
    ["a command after cd", "```sh\ncd qa\npytest unit/b.py\n```", "qa/unit/b.py", "unit/b.py"],
    ["the folder of a cd", "```sh\ncd engine && ./run.sh\n```", "engine/run.sh", "engine"],
    ["a tree", "```\nshop/\n├── qa/\n│   └── old/\n│       └── a.py\n```", "qa/old/a.py", "old/"],
    ["a [param]", "`app/[id]/Pick.tsx` picks.", "app/[id]/Pick.tsx", "app/[id]/Pick.tsx"],
    ["a (group)", "- app/(shop)/page.tsx", "app/(shop)/page.tsx", "app/(shop)/page.tsx"],
    ["a shortened path", "Read `cart/NOTES.md`.", "crates/cart/NOTES.md", "cart/NOTES.md"],
    ["an import", "```js\nimport a from '../lib/a.js';\n```", "web/lib/a.js", "../lib/a.js"],
  ])("is reported in %s, with the commit", async ([, text, path, subject]) => {
    const root = after({ "AGENTS.md": `${text}\n`, "qa/test_till.py": "" }, path as string);
    expect(await found(root)).toMatchObject([{ subject, severity: "warning", commit: head(root) }]);
  });

  test("is reported in a skill, a sub-agent and a command", async () => {
    const text = "---\nname: ship\ndescription: Ships.\n---\nRead `steps.md`.\n";
    const files = ["skills/ship/SKILL.md", "agents/ship.md", "commands/go.md"];
    const spec = Object.fromEntries(files.map((name) => [`.claude/${name}`, text]));
    expect(await subjects(after(spec, "docs/steps.md"))).toHaveLength(3);
  });

  test("is reported although another package has a namesake", async () => {
    const root = after(
      { "a/AGENTS.md": "See `adapter.rs`.\n", "b/adapter.rs": "" },
      "a/src/adapter.rs",
    );
    expect(await subjects(root)).toEqual(["adapter.rs"]);
  });

  test("is traced to its commit among many", async () => {
    const root = repo({ "AGENTS.md": "`mail.py` is slow.\n", "qa/mail.py": "x" });
    const pass = (count: number) => {
      for (let i = 0; i < count; i++) git(root, "commit", "-q", "--allow-empty", "-m", "Pass");
    };
    pass(6);
    git(root, "rm", "-q", "qa/mail.py");
    commitAll(root);
    const commit = head(root);
    pass(41);
    expect(await found(root)).toMatchObject([{ commit }]);
  });

  test("is passed over where the text says that it has gone, or a command makes it", async () => {
    const text = "`mail.py` was removed.\n\n```sh\nmkdir qa/new && ls qa/new > qa/list.txt\n```\n";
    const root = after({ "AGENTS.md": text }, "qa/mail.py", "qa/new/a", "qa/list.txt");
    expect(await subjects(root)).toEqual([]);
  });
});

test("a name that had gone before its line was written is passed over", async () => {
  const root = after({ "AGENTS.md": "# Shop\n" }, "qa/mail.py");
  write(root, { "AGENTS.md": "Each plug-in has a `mail.py`.\n" });
  commitAll(root);
  expect(await subjects(root)).toEqual([]);
});

test("the paths in a folder that has moved share one cause", async () => {
  const root = repo({
    "AGENTS.md": "`src/old/a.ts`, `src/old/b.ts`\n",
    "src/old/a.ts": CODE,
    "src/old/b.ts": "b\n",
  });
  git(root, "mv", "src/old", "src/new");
  commitAll(root);
  const cause = `"src/old" no longer exists: commit ${head(root).slice(0, 9)} moved it to "src/new".`;
  expect(await found(root)).toMatchObject([{ cause }, { cause }]);
});

testRule("stale-path", {
  valid: [
    {
      name: "a hook's script in its own cwd",
      files: {
        ".github/hooks/a.json": json({ hooks: { preToolUse: [{ bash: "./a.sh", cwd: "tools" }] } }),
        "tools/a.sh": "",
      },
    },
  ],
  invalid: [
    {
      name: "a script of Copilot's hook",
      files: {
        ".github/hooks/a.json": json({ hooks: { preToolUse: [{ bash: "./tools/gone.sh" }] } }),
      },
      findings: [{ path: ".github/hooks/a.json", says: "gone.sh" }],
    },
    {
      name: "a script of Cursor's hook",
      files: {
        ".cursor/hooks.json": json({
          version: 1,
          hooks: { stop: [{ command: "./tools/gone.sh" }] },
        }),
      },
      findings: [{ path: ".cursor/hooks.json", says: "gone.sh" }],
    },
    {
      name: "a path in a rule of Roo Code",
      files: { ".roo/rules/a.md": "See `src/gone.ts`.", "src/a.ts": "" },
      findings: [{ path: ".roo/rules/a.md", says: "src/gone.ts" }],
    },
  ],
});

test.for([
  ["a glob", "Slow tests are in `*-smoke-test`.", "db-smoke-test/build.gradle", "*-smoke-test"],
  ["no extension", "Mind `common/_basket`.", "views/common/_basket.html.erb", "common/_basket"],
  ["a module", "- **qa**: tests\n- **web**: pages\n- **kit**: tools", "kit/build.gradle", "kit"],
  ["its middle left out", "See `app/.../Cart.kt`.", "app/src/shop/Cart.kt", "app/.../Cart.kt"],
  ["bold type", "It is in **web/cart/** now.", "web/cart/a.ts", "web/cart/"],
  ["a Python import", "```py\nfrom qa.till import x\n```", "qa/till.py", "qa.till"],
  ["a Python module to run", "Run `python -m qa.till`.", "qa/till.py", "qa.till"],
  ["a Python module's name", "Sums are in `qa.cash.till`.", "qa/cash/till.py", "qa.cash.till"],
  ["an alias in a sentence", "Import it from `@/lib/cart`.", "web/src/lib/cart.ts", "@/lib/cart"],
  ["a name to fill in", "Put it in `web/cart/<name>.ts`.", "web/cart/a.ts", "web/cart/"],
  ["a Gradle project", "Run `./gradlew :kit:ui:test`.", "kit/ui/build.gradle", ":kit:ui"],
  ["a crate", "Run `cargo test -p till`.", "crates/till/Cargo.toml", "till"],
  ["an alias", "```ts\nimport a from '~/cart';\n```", "web/src/cart.ts", "~/cart"],
])("history proves a path with %s", async ([, text, path, subject]) => {
  const config = json({ compilerOptions: { paths: { "~/*": ["./src/*"] } } });
  const spec = {
    "AGENTS.md": text,
    "qa/__init__.py": "",
    gradlew: "",
    "web/tsconfig.json": config,
  };
  expect(await found(after(spec, path))).toMatchObject([{ subject, signal: "removed" }]);
});

testRule("stale-path", {
  valid: [
    {
      name: "a tree that is headed by the project's name",
      files: {
        "AGENTS.md": "`a/`, `b/`, `c/`\n\n```\nshop/\n├── a/\n└── b/\n```",
        "a/x": "",
        "b/x": "",
        "c/x": "",
      },
    },
  ],
  invalid: [
    {
      name: "a tree's entry whose name is used elsewhere",
      files: {
        "AGENTS.md": "```\napi/\n├── models/\n├── routes/\n└── helpers/\n```",
        ...Object.fromEntries(
          ["api/models/a", "api/routes/a", "web/api/helpers/a"].map((path) => [path, ""]),
        ),
      },
      findings: [{ line: 5 }],
    },
    {
      name: "an aliased import of a name that is defined elsewhere",
      files: {
        "AGENTS.md":
          "```ts\nimport { PageShell } from '~/shell';\nimport { MadeUp } from '~/made';\n```",
        "tsconfig.json": json({ compilerOptions: { paths: { "~/*": ["src/*"] } } }),
        "src/app.ts": "export type PageShell = {};",
      },
      findings: [{ line: 2, says: "src/app.ts" }],
    },
    {
      name: "a path from the variable for a skill's folder",
      files: { ".claude/skills/ship/SKILL.md": `${SKILL}Run \`bash \${CLAUDE_SKILL_DIR}/go.sh\`.` },
      findings: [{ subject: "go.sh" }],
    },
  ],
});

test("a limit that is reached is reported", () => {
  const text = `${"x".repeat(9000)}\n\n${"`a/b.c`\n".repeat(3001)}`;
  const limits = check({ "AGENTS.md": text }).filter(({ rule }) => rule === "check-limit");
  expect(limits.map(({ line }) => line)).toEqual([1, 3003]);
});

test("a hint never offers what is written", () => {
  const text = "```\napi/v1/\n├── a/\n├── b/\n└── sdk/\n```";
  const spec = { "AGENTS.md": text, "api/v1/a/x": "", "api/v1/b/x": "", "sdk/x": "" };
  expect(check(spec)).toMatchObject([{ subject: "sdk/", hint: "Correct or remove it." }]);
});

test("a published skill's text speaks of its users' projects, even where it is imported", () => {
  const spec = {
    "GEMINI.md": "@./skills/a/tools.md",
    "skills/a/tools.md": "Use `docs/plans/`.",
    "docs/a": "",
  };
  expect(problems(spec)).toEqual([]);
});

test.for([
  ["an item", "- `pkg/`: shared\n  - `log/`: logging\n  - `coin/`: coins"],
  ["a heading", "## In `pkg/`\n\n| `coin/` | coins |"],
])("a name has left the folder of %s, although it is still found", async ([, text]) => {
  const root = after({ "AGENTS.md": text, "pkg/log/a": "", "core/coin/a": "" }, "pkg/coin/a");
  expect(await found(root)).toMatchObject([{ subject: "coin/", severity: "warning" }]);
});

test("a path may start with the project's name", () => {
  const spec = { "AGENTS.md": "See `shop/docs/a.md`.", "docs/a.md": "", "shop/a.py": "" };
  expect(check(spec)).toMatchObject([{ severity: "warning" }]);
  expect(check({ ...spec, "pyproject.toml": '[project]\nname = "shop"' })).toEqual([]);
});

test("a link that climbs out of the repository is dead if its end is here", () => {
  const text = "[a](../../docs/a.md), [b](../../other/b.md)";
  expect(check({ "web/AGENTS.md": text, "docs/a.md": "" })).toMatchObject([
    { signal: "dead-link", suggestion: { insert: "../docs/a.md" } },
  ]);
});

test("a listed name that has moved along with its document is still there", async () => {
  const text = "## In `how/`\n\n- `terms.md` has the words.\n";
  const spec = { "AGENTS.md": text, "terms.md": CODE, "how/a.md": "" };
  const root = repo(Object.fromEntries(Object.entries(spec).map(([at, one]) => [`a/${at}`, one])));
  git(root, "mv", "a", "b");
  commitAll(root);
  expect(await found(root)).toEqual([]);
});

test("an ignored file has not gone with its template", async () => {
  const spec = { "AGENTS.md": "Keys are in `api/.env`.", ".gitignore": ".env\n", "api/a": "" };
  expect(await subjects(after(spec, "api/.env.example"))).toEqual([]);
});

test("a published skill that names nothing of the project may mean any", async () => {
  const text = "---\nname: ship\ndescription: Ships.\nlicense: MIT\n---\nSee `config/ship.rb`.\n";
  const root = after({ ".claude/skills/ship/SKILL.md": text }, "config/ship.rb");
  expect(await found(root)).toMatchObject([{ severity: "info", signal: "from-outside" }]);
});

test("a move among the docs of an old version is no fix", async () => {
  const root = repo({
    "AGENTS.md": "See `docs/cart.md`.",
    "docs/cart.md": CODE,
    "versioned_docs/a": "",
  });
  git(root, "mv", "docs/cart.md", "versioned_docs");
  commitAll(root);
  const [finding] = await found(root);
  expect([finding?.fix, finding?.suggestion?.insert]).toEqual([
    undefined,
    "versioned_docs/cart.md",
  ]);
});

test("a new path that a shell would need in quotes is no fix in a command", async () => {
  const text = "Run `cat app/cart.ts`.\n\nSee `app/cart.ts`.";
  const root = repo({ "AGENTS.md": text, "app/cart.ts": CODE, "app/(shop)/a": "" });
  git(root, "mv", "app/cart.ts", "app/(shop)");
  commitAll(root);
  expect((await found(root)).map(({ fix }) => fix?.kind)).toEqual([undefined, "edit"]);
});

test("a short name is not taken for a slip of another", () => {
  const findings = check({ "AGENTS.md": "See `src/flow.rs`.", "src/blob.rs": "" });
  expect(findings).toMatchObject([{ hint: "Correct or remove it." }]);
});

test("a project among the tests is a fixture, and a guide to the tests is not", () => {
  const text = "Read [this](gone.md).";
  const spec = { "tests/init/CLAUDE.md": text, "tests/unit/CLAUDE.md": text };
  expect(check({ ...spec, "tests/init/.claude/settings.json": "{}" })).toMatchObject([
    { path: expect.stringContaining("unit") },
  ]);
});
