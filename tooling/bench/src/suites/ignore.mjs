// What ignore rules add to a first scan on Node, whatever their style.
import { copyFileSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";

/** Every template is timed briefly, and so many of the slowest are then timed in full. */
const FINALISTS = 6;
const TRIES = 2;

function benchRepositories({ lorewalk, compare, target, ratio, repositories }) {
  for (const cwd of repositories) {
    compare(basename(cwd), {
      first: { argv: lorewalk("scan", "--no-cache"), cwd },
      "--no-ignore": { argv: lorewalk("scan", "--no-cache", "--no-ignore"), cwd },
    });
    target(`${basename(cwd)}, first / --no-ignore`, ratio("first", "--no-ignore"), { atMost: 1.2 });
  }
}

/** Each template is the user's global excludes file, so it adds to the repository's own rules. */
function benchTemplates({ lorewalk, compare, target, ratio, run, scratch, templates }, cwd) {
  const scan = { argv: lorewalk("scan", "--no-cache"), cwd };
  const timed = readdirSync(templates, { recursive: true })
    .filter((name) => name.endsWith(".gitignore") && statSync(join(templates, name)).isFile())
    .map((name, i) => {
      const config = join(scratch, "templates", `${i}`);
      mkdirSync(join(config, "git"), { recursive: true });
      copyFileSync(join(templates, name), join(config, "git/ignore"));
      const command = { ...scan, env: { XDG_CONFIG_HOME: config } };
      // Against a scan just after it, as the machine's speed drifts.
      const costs = Array.from({ length: TRIES }, () => run(command).ms / run(scan).ms);
      return { name, command, cost: Math.min(...costs) };
    });
  const slowest = timed.toSorted((a, b) => b.cost - a.cost).slice(0, FINALISTS);
  compare(`The slowest of ${timed.length} templates, in ${basename(cwd)}`, {
    "--no-ignore": { argv: [...scan.argv, "--no-ignore"], cwd },
    "no template": scan,
    ...Object.fromEntries(slowest.map(({ name, command }) => [name, command])),
  });
  for (const name of ["no template", ...slowest.map(({ name }) => name)]) {
    target(`${name} / --no-ignore`, ratio(name, "--no-ignore"));
  }
}

export default function (context) {
  const { repositories, templates } = context;
  if (repositories.length === 0) {
    console.log("\nSkipping ignore rules: name a folder of real repositories with --repos.");
  } else if (templates) benchTemplates(context, repositories[0]);
  else benchRepositories(context);
}
