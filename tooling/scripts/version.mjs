// Applies the changesets. All packages share one version, so they share one changelog too.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, install, root } from "./setup.mjs";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const entries = readdirSync(join(root, ".changeset"))
  .filter((name) => name.endsWith(".md"))
  .map((name) =>
    read(".changeset", name)
      .replace(/^---[\s\S]*?^---/m, "")
      .trim(),
  )
  .map((text) => `- ${text.replace(/\n(?=.)/g, "\n  ")}\n`);

install();
process.exitCode = attempt("pnpm", ["exec", "changeset", "version"], { stdout: 1 });
if (process.exitCode === 0 && entries.length > 0) {
  const { version } = JSON.parse(read("apps/cli/package.json"));
  const section = `## ${version}\n\n${entries.join("")}\n`;
  writeFileSync(
    join(root, "CHANGELOG.md"),
    read("CHANGELOG.md").replace(/(?=^## )/m, () => section),
  );
}
