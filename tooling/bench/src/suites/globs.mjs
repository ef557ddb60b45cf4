// The walker as a library, against the glob libraries, each in a process of its own.
import { realpathSync } from "node:fs";
import { join } from "node:path";

const GLOBBERS = join(import.meta.dirname, "../peers/node-globbers.mjs");

export default function ({ compare, ratio, target, run, generated, sizes, repos }) {
  const cwd = realpathSync(repos ?? generated(sizes[0]));
  for (const pattern of ["**/*.ts", "*/packages/*/package.json"]) {
    const commands = ["lorewalk", "tinyglobby", "globby"].map((name) => [
      name,
      { argv: [process.execPath, GLOBBERS, name, pattern], cwd, mayBeSlow: true },
    ]);
    const time = compare(`${pattern} in ${cwd}`, Object.fromEntries(commands));
    const counts = commands
      .filter(([name]) => name in time)
      .map(([name, command]) => `${name} ${run(command).stdout.trim()}`);
    console.log(`  Files found: ${counts.join(", ")}.`);
    const goal = (atMost) => (repos && pattern === "**/*.ts" ? { atMost } : {});
    target("lorewalk / tinyglobby", ratio("lorewalk", "tinyglobby"), goal(1));
    target("lorewalk / globby", ratio("lorewalk", "globby"), goal(0.25));
  }
}
