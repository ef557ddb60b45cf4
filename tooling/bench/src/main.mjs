// npm run bench -- [SUITE...] [--runs N] [--repos DIR] [--only NAME,NAME] [--templates DIR]
//   [--packages N,N] [--trees DIR] [--brief]
//
// Each file in suites/ exports `default async function (context)`, and prints its own tables.
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { generatedTree } from "./generate.mjs";
import { createContext } from "./measure.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "11" },
    // A folder of real repositories, side by side.
    repos: { type: "string" },
    // Of those, the ones to time one by one. Default: all, and then side by side as well.
    only: { type: "string" },
    // A clone of github/gitignore, for the `ignore` suite.
    templates: { type: "string" },
    packages: { type: "string", default: "1000,10000" },
    // Leaves out the slow contenders that no target depends on.
    brief: { type: "boolean" },
    // Where generated trees are kept between runs. It must be outside any repository.
    trees: { type: "string", default: join(tmpdir(), "lorewalk-bench-trees") },
  },
});

const suites = readdirSync(join(import.meta.dirname, "suites")).map((file) => file.slice(0, -4));
const unknown = positionals.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`No suite "${unknown}". There are: ${suites.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${process.platform}`);
const repos = values.repos && realpathSync(values.repos);
const repositories = (repos ? (values.only?.split(",") ?? readdirSync(repos)) : [])
  .map((name) => join(repos, name))
  .filter((path) => existsSync(join(path, ".git")));
const scratch = mkdtempSync(join(tmpdir(), "lorewalk-bench-"));
try {
  const context = {
    ...createContext(scratch, Number(values.runs)),
    repos,
    repositories,
    sideBySide: values.only ? undefined : repos,
    templates: values.templates && resolve(values.templates),
    sizes: values.packages.split(",").map(Number).filter(Boolean),
    brief: values.brief,
    generated: (packages) => generatedTree(resolve(values.trees), packages),
  };
  for (const name of positionals.length > 0 ? positionals : suites) {
    await (await import(`./suites/${name}.mjs`)).default(context);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
