import { prose, read, shop } from "@lorewalk-dev/testkit/shop";
import { describe, expect, test } from "vitest";
import { split } from "./split.ts";

const TOP = `# Shop\n\n${prose("general")}\n`;
const ORDERS =
  "Keep `packages/api/src/orders.ts` pure, and call `placeOrder` through `withRetry`.\n";
const TESTS = { "test/helpers.ts": "" };
const NAMES = "Use `fake`, `seed`, `at` and `on` in each test.\n";
const many = (count, pathOf, text = "") =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [pathOf(i), text]));
const placesOf = (guide, more) => split(shop(TOP + guide, more)).did;

describe("a heading names a place", () => {
  test.for([
    ["by another word for it", "Backend", "", "packages/api"],
    ["by its first word", "Web latency", "", "packages/web"],
    ["by a framework", "Django views", "", "admin", { "admin/views.py": "" }],
    ["whatever its brackets add", "Web habits (enforced by tests in CI)", "", "packages/web"],
    [
      "by a name with a dash, though the text has others",
      "Critical: mail-out never reads files",
      "Call `placeOrder` for that.\n",
      "mail-out",
      { "mail-out/send.go": "" },
    ],
    [
      "though the text has another's addresses",
      "Web routes",
      "Keep `CartBadge` for `/carts`, `/lines` and `/sums`.\n",
      "packages/web",
      many(3, (i) => `packages/api/src/${["carts", "lines", "sums"][i]}/a.ts`),
    ],
    ["as the one with components", "React hooks", "", "packages/web"],
    [
      "by a library that only it uses",
      "Zustand slices",
      "",
      "packages/web",
      {
        "packages/web/package.json": '{"name": "@shop/web", "dependencies": {"zustand": "^5"}}',
        ...many(4, (i) => `packages/web/src/${i}.ts`, 'import "zustand";'),
      },
    ],
    [
      "with the help of code in a language that only it has",
      "Exports",
      `Call \`dump_rows\`.\n${prose("dump")}\n\`\`\`python\npass\n\`\`\`\n\n`,
      "admin",
      { "admin/views.py": "def dump_rows(): pass" },
    ],
  ])("%s", ([, heading, text, folder, more]) => {
    expect(placesOf(`## ${heading}\n\n${text}${prose("own")}`, more)).toEqual([
      `${heading} → ${folder}/AGENTS.md`,
    ]);
  });
});

describe("it stays, though it names one place", () => {
  const IMPORT = '```ts\nimport { placeOrder } from "@shop/api";\n```\n\n';
  const OTHERS = `\n## Second\n\n${prose("b")}\n## Third\n\n${prose("c")}`;

  test("without any of these reasons, it moves", () => {
    expect(placesOf(`## Orders\n\n${ORDERS}${prose("own")}`)).toHaveLength(1);
  });

  test.for([
    ["an introduction", `## Orders\n\n${ORDERS}`, OTHERS],
    ["a text for all packages", `## Orders\n\nThis holds in every package. ${ORDERS}`],
    ["how to import a package", `## Orders\n\n${ORDERS}\n${IMPORT}`],
    ["a signpost", "## Orders (`packages/api`)\n\nSee `packages/api/AGENTS.md`.\n"],
    [
      "an example among advice",
      `## Code style\n\n${prose("s", 40)}\n### Short bodies\n\n${ORDERS}`,
    ],
    ["a routine", `## Orders\n\n${ORDERS}Then \`git push origin\` it.\n`],
    [
      "layers that share a folder's name",
      "## Api layers\n\n- `@shop/api` takes the orders and keeps them\n- `@shop/web` shows them to those who buy\n- `db/001.sql` has the tables for them\n\n",
    ],
    [
      "an index in a table",
      `## Orders\n\n| Task | Read |\n|---|---|\n${[1, 2, 3, 4].map((i) => `| Whatever touches \`packages/api/src/orders.ts\` or \`placeOrder\` in way ${i} | \`docs/api.md\` |\n`).join("")}\n`,
    ],
    [
      "the one file of a common concern",
      "## Error handling\n\nWrap what `errors/errors.ts` has.\n",
      "",
      { "errors/errors.ts": "" },
    ],
    [
      "a file's name that only examples have",
      "## Manifests\n\nPut it in `agent.toml`, or else in `agent.json`.\n",
      "",
      { "examples/agent.toml": "", "examples/agent.json": "", "examples/a.ts": "" },
    ],
    ["where notes go", "## Changelog (`news/`)\n\n", "", { "news/1.txt": "" }],
    [
      "when to use a language",
      "## When SQL is fine\n\n",
      "",
      { "db/002.sql": "", ...many(20, (i) => `db/${i}.sql`) },
    ],
    [
      "which changes need tests",
      `## Testing\n\nEvery fix needs one. ${NAMES}${prose("t", 8)}`,
      "",
      TESTS,
    ],
    ["how to run tests", `## Running tests\n\n${NAMES}${prose("t", 8)}`, "", TESTS],
    [
      "one subsection among silent ones",
      `## Notes for all\n\n### Files\n\nRead first.\n\n### Commands\n\n${ORDERS}${prose("o")}`,
    ],
    [
      "a folder of documents",
      "## Intent\n\nSee `plans/a/` and `plans/b/`.\n",
      "",
      { "plans/a/x.ts": "", ...many(4, (i) => `plans/b/${i}.md`) },
    ],
    ["what to do before a push", `## Verify before pushing\n\n${ORDERS}`],
    ["how the agent is to work", `## Context compression hints\n\n${ORDERS}`],
    ["what to trust", `## Security model\n\nMind \`cartTotal\` and \`orderQueue\`. ${ORDERS}`],
    ["a map", `## Architecture map\n\n${ORDERS}`],
    ["the project's own name", "## Shop terms\n\n", "", many(9, (i) => `shop/${i}.ts`)],
    ["an overview in Chinese", `## 项目概述\n\n${ORDERS}`],
    ["commands in Japanese", `## よく使うコマンド\n\n${ORDERS}`],
  ])("%s", ([, start, end = "", more]) => {
    expect(placesOf(`${start}${prose("own", 3)}${end}`, more)).toEqual([]);
  });
});

test("of a section that moves by its text, a part on another place goes there", () => {
  const parts = ["One", "Two", "Three"].map((name) => `### ${name}\n\n${ORDERS}${prose(name)}\n`);
  expect(placesOf(`## Habits\n\n${parts.join("")}### Web\n\n${prose("web")}`)).toEqual([
    "Habits → packages/api/AGENTS.md",
    "Web → packages/web/AGENTS.md",
  ]);
});

test("a section between two that move follows only if it names something there", () => {
  const api = (name) => `## ${name} (\`packages/api\`)\n\n${prose(name)}\n`;
  const between = (text) =>
    placesOf(`${api("One")}## Middle\n\n${text}${prose("m")}\n${api("Two")}`);
  expect(between("Call `placeOrder` and `cartTotal`.\n").join()).toContain("Middle");
  expect(between("**Src**: none.\n").join()).not.toContain("Middle");
});

test("long items are no map, even if they are wrapped", () => {
  const item = (name) => `- **\`packages/${name}\`**:\n${prose(name, 18).replace(/^K/gm, "  K")}`;
  const list = `## Parts at length\n\n${item("api")}${item("web")}- \`db/001.sql\` too\n- So on\n`;
  expect(placesOf(list)).toEqual(
    ["api", "web"].map((name) => `Parts at length → packages/${name}/AGENTS.md`),
  );
});

test("a title that is the file's name does not go along", () => {
  const own = `## Orders\n\n${ORDERS}${prose("own")}`;
  const root = shop(`# AGENTS.md\n\n${prose("a")}\n${own}\n# More\n\n${prose("b")}`);
  split(root, { write: true });
  expect(read(root, "packages/api/AGENTS.md")).toBe(own);
});

describe("in a section that moves", () => {
  const leftOf = (line, body = prose("own", 30)) => {
    const root = shop(`# Shop\n\n## \`packages/api\`\n\n${body}\n${line}\n`);
    const { moves } = split(root, { write: true });
    expect(moves).not.toEqual([]);
    return read(root, "AGENTS.md");
  };

  test.for([
    "❌ `pnpm reset`",
    "❌ **NEVER deploy** on a Friday.",
    "Führe niemals `pnpm reset` aus.",
    "本番にはデプロイしないでください。",
    "`pnpm reset` 은 쓰면 안 됩니다.",
    "Start over:\n\n```sh\npnpm reset # never here\n```",
    "See `packages/api/AGENTS.md` first.",
  ])("%j stays", (line) => {
    expect(leftOf(line)).toContain(line);
  });

  test("a line that is too long to be read stays", () => {
    const line = "word ".repeat(1700).trim();
    expect(leftOf(`### Data\n\n${line}`)).toContain(line);
  });

  test("in a language that is not known, any sentence with a command stays", () => {
    const body = "Pyöristä summat vasta aivan lopuksi, kuten muuallakin tehdään.\n".repeat(12);
    const line = "Älä aja komentoa `pnpm reset` täällä.";
    expect(leftOf(line, body)).toContain(line);
  });

  test.for([
    "Write `true as never` for it.",
    "Sum `fixed cost x orders per day`, and never guess.",
    "`pnpm check` never changes a file.",
    "The worker must never run on the main thread.",
  ])("%j says what the code does, and goes along", (line) => {
    expect(leftOf(line)).not.toContain(line);
  });
});
