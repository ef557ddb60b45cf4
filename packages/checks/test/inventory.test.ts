import { Surveyor } from "@lorewalk/agents/internal";
import type { TreeSpec } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { openAudit } from "../src/internal.ts";
import { optionsFor } from "./check.ts";
import { hook, json } from "./trees.ts";

/** The files that decide what the tree's one hook or server does. */
function inputsOf(spec: TreeSpec): string[] {
  const options = optionsFor({ "a.sh": "", "other.sh": "", ...spec });
  const [first] = openAudit(new Surveyor(options.root, options), options).effects;
  return (first?.inputs ?? []).map(({ path }) => path.slice(options.root.length + 1)).sort();
}

const MAKEFILE =
  "TOOL := ./a.sh\nall: guard\nguard: check\n\techo\ncheck:\n\t$(TOOL)\nother:\n\techo; ./other.sh";
const scripts = (more: object) => json({ ...more, scripts: { guard: "./a.sh", b: "./other.sh" } });

test.for<[string, TreeSpec]>([
  ["make guard", { Makefile: MAKEFILE }],
  ["make -s", { Makefile: MAKEFILE }],
  ["make -f g.mk guard", { "g.mk": MAKEFILE }],
  ["make guard", { Makefile: "include g.mk\n", "g.mk": MAKEFILE }],
  ["just guard", { justfile: "guard x='1':\n  bash a.sh\n\nb:\n  bash other.sh" }],
  [
    "task guard",
    { "Taskfile.yml": "tasks:\n  guard:\n    cmds: [./a.sh]\n  b:\n    cmds: [./other.sh]" },
  ],
  ["bundle exec rake guard", { Rakefile: 'task :guard do\n  sh "./a.sh"\nend' }],
  ["pre-commit run -a", { ".pre-commit-config.yaml": "repos:\n  - hooks:\n    - entry: a.sh" }],
  ["docker compose run s", { "compose.yaml": "services:\n  s:\n    command: ./a.sh" }],
  ["mise run guard", { "mise.toml": '[tasks.guard]\nrun = "./a.sh"\n[tasks.b]\nrun = "other.sh"' }],
  ["uv run poe guard", { "pyproject.toml": '[tool.poe.tasks]\nguard = "./a.sh"\nb = "other.sh"' }],
  ["deno task guard", { "deno.json": json({ tasks: { guard: { command: "./a.sh" } } }) }],
  ["composer guard >/b/log", { "composer.json": scripts({}) }],
  ["pnpm --filter @x/g guard", { "p/package.json": scripts({ name: "@x/g" }) }],
  ["make x", { Makefile: "x:\n\t@npm run guard", "package.json": scripts({}) }],
  [
    "sh h.sh",
    { "h.sh": 'why="Do not\nnpm run b"\nout=$(npm run guard)', "package.json": scripts({}) },
  ],
])("%s is followed to its task's script, and to no other", ([command, files]) => {
  expect(inputsOf({ ...hook({ command }), ...files })).toEqual(
    ["a.sh", ...Object.keys(files)].sort(),
  );
});

test.for<[string, TreeSpec, TreeSpec]>([
  [
    "go run ./g",
    { "g/main.go": 'import (\n\t"fmt"\n\tp "x.test/m/pol"\n)', "pol/a.go": "" },
    { "go.mod": "module x.test/m", "pol/a_test.go": "", "fmt/a.go": "" },
  ],
  ["ruby bin/g.rb", { "bin/g.rb": 'require_relative "../p/a"', "p/a.rb": "" }, { "p/b.rb": "" }],
  ["php g.php", { "g.php": "require __DIR__ . '/p/a.php';", "p/a.php": "" }, { "p/b.php": "" }],
  [
    "cargo run -q -p g",
    { "g/src/main.rs": "", "g/src/a/b.rs": "" },
    { "Cargo.toml": "", "src/lib.rs": "", "g/Cargo.toml": '[package]\nname = "g"' },
  ],
  ["cargo fmt", {}, { "Cargo.toml": "", "src/main.rs": "" }],
  ["dotnet run --project g", { "g/G.csproj": "", "g/P.cs": "" }, { "g/obj/a.cs": "", "b.cs": "" }],
])("%s is followed to the program's source", ([command, used, unused]) => {
  expect(inputsOf({ ...hook({ command }), ...used, ...unused })).toEqual(Object.keys(used).sort());
});

test("a server's file of variables decides what it does", () => {
  const servers = { s: { command: "x", envFile: "./.env.mcp" } };
  expect(inputsOf({ ".vscode/mcp.json": json({ servers }), ".env.mcp": "" })).toEqual([".env.mcp"]);
});
