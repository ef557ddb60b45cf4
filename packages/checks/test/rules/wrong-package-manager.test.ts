import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { commits, verdicts } from "../history.ts";
import { json } from "../trees.ts";

const site = (text: string) => ({
  "AGENTS.md": text,
  "site/package.json": json({ packageManager: "pnpm@10.0.0", scripts: { build: "x" } }),
  "package.json": json({ scripts: { build: "x" } }),
  "package-lock.json": "{}",
});

testRule("wrong-package-manager", {
  valid: [
    { name: "each folder's own", files: site("`npm ci`, then `cd site && pnpm build`.") },
    { name: "a global install", files: site("`cd site && npm install -g serve`") },
    {
      name: "a sample project",
      files: {
        "examples/a/AGENTS.md": "`npm ci`",
        "examples/a/package.json": "{}",
        "yarn.lock": "",
      },
    },
    {
      name: "what users of its own package type",
      files: {
        "AGENTS.md": "`npm i shop@2`",
        "package.json": json({ name: "shop" }),
        "yarn.lock": "",
      },
    },
    { name: "a ban", files: site("Never run `cd site && npm install`.") },
    { name: "a choice", files: site("Run `yarn install` or `npm install`.") },
    {
      name: "a project that shows none",
      files: { "AGENTS.md": "`yarn install`", "package.json": "{}" },
    },
  ],
  invalid: [
    {
      name: "npm where pnpm is named",
      files: site("Setup: `cd site && npm install`"),
      findings: [{ line: 1, column: 20, severity: "warning", says: "uses pnpm" }],
    },
    {
      name: "adding a package with another manager",
      files: site("`cd site && npm install -D zod`\n\n`yarn add zod`"),
      findings: [1, 3].map((line) => ({ line, severity: "warning" })),
    },
    {
      name: "Poetry beside uv's lock file",
      files: { "AGENTS.md": "```sh\npoetry run pytest\n```", "uv.lock": "" },
      findings: [{ line: 2, severity: "warning", says: "uv.lock" }],
    },
    {
      name: "Maven in a Gradle build",
      files: { "AGENTS.md": "Run `./mvnw test`.", "build.gradle.kts": "" },
      findings: [{ says: "uses gradle" }],
    },
  ],
});

test.for(["cd site && npm run build", "yarn build", "pnpm run build"])(
  "%s works, and so is only info",
  (command) => {
    expect(check(site(`Build: \`${command}\``))).toMatchObject([
      { rule: "wrong-package-manager", severity: "info", signal: "runs-anyway" },
    ]);
  },
);

test("a command of the manager that the project has left is out of date", async () => {
  const text = "Run `npm run build`.\n\nNever run `npm ci`.";
  const root = commits(
    { ...site(text), "package-lock.json": '{"lockfileVersion": 3}' },
    { "package-lock.json": null, "pnpm-lock.yaml": "lockfileVersion: 9" },
  );
  expect(await verdicts(root, "wrong-package-manager")).toEqual(["1 warning switched"]);
});
