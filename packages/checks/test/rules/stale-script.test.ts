import { expect, test } from "vitest";
import { problems, testRule } from "../check.ts";
import { json, prose } from "../trees.ts";

testRule("stale-script", {
  valid: [
    {
      name: "scripts that exist, programs and placeholders",
      files: prose(
        "Run `npm run web:dev`, `pnpm run vitest`, `bun run src/index.ts`, `pnpm install` or `npm run <script>`.",
      ),
    },
  ],
  invalid: [
    {
      name: "a script",
      files: {
        "CLAUDE.md": "```sh\nnpm run test:units\n```",
        "package.json": json({ scripts: { "test:unit": "x" } }),
      },
      findings: [{ path: "CLAUDE.md", line: 2, says: '"test:unit"' }],
    },
  ],
});

test.for([
  ["just style-check", { justfile: "stylecheck:\n  echo\n" }, 1],
  ["just lint", { justfile: "alias lint := check\ncheck flag='':\n  echo\n" }, 0],
  ["just lint", { justfile: "import 'more.just'\ncheck:\n  echo\n" }, 0],
  ["make lint", { Makefile: "test build: a\n\techo\n" }, 1],
  ["make build", { Makefile: "test build: a\n\techo\n" }, 0],
  ["make lint", { Makefile: "include more.mk\ntest:\n" }, 0],
  ["make lint", { Makefile: "%:\n\techo\n" }, 0],
  ["cd web && make lint", { "web/Makefile": "test:\n", Makefile: "lint:\n" }, 1],
  ["task lint", { "Taskfile.yml": "tasks:\n  test: {}\n" }, 1],
  ["task lint", { "Taskfile.yml": "tasks:\n  test: {aliases: [lint]}\n" }, 0],
] as const)("%s, with %j", ([command, files, count]) => {
  const findings = problems({ "AGENTS.md": `\`\`\`sh\n${command}\n\`\`\`\n`, ...files });
  expect(findings).toEqual(count ? ["stale-script AGENTS.md:2"] : []);
});
