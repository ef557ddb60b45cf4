// The executable's scans against ripgrep, with Node's beside them. Both must find the same.
import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { peerCommands } from "../peers/commands.mjs";

/** In a smaller repository, starting a process is most of a scan. */
const LARGE_FOLDERS = 2000;
const GENERATED_GOALS = { 1000: 1.1, 10000: 0.8 };

/** What a command prints as JSON, less what says how it was found. */
function resultOf({ run }, argv, cwd) {
  const { stats, ...result } = JSON.parse(run({ argv, cwd }).stdout);
  return { text: JSON.stringify(result), stats };
}

/** Returns the executable's statistics of a first scan. */
function checkAgreement(context, cwd) {
  const [scanned] = ["scan", "merge"].map((name) => {
    const args = [name, "--json", "--no-cache"];
    const ours = resultOf(context, context.executable(...args), cwd);
    if (ours.text !== resultOf(context, context.lorewalk(...args), cwd).text) {
      console.log(`  ! ${name} in ${cwd} differs between the executable and Node.`);
      process.exitCode = 1;
    }
    return ours.stats;
  });
  return scanned;
}

function benchScan(context, cwd, { directories, strategy, workers }, goals) {
  const { executable, lorewalk, compare, target, ratio, scratch } = context;
  const env = { XDG_CACHE_HOME: join(scratch, "warm") };
  const first = { argv: executable("scan", "--no-cache"), cwd };
  const { ripgrep } = peerCommands(context, cwd);
  compare(`${basename(cwd)}: ${directories} folders, ${strategy}, ${workers} workers`, {
    "executable, first": first,
    "executable, repeat": { argv: executable("scan"), cwd, env },
    "Node, first": { argv: lorewalk("scan", "--no-cache"), cwd },
    "Node, repeat": { argv: lorewalk("scan"), cwd, env },
    ...(ripgrep && { ripgrep }),
  });
  for (const runtime of ["executable", "Node"]) {
    for (const scan of ["first", "repeat"]) {
      const atMost = runtime === "executable" ? goals[scan] : undefined;
      target(`${runtime}, ${scan} / ripgrep`, ratio(`${runtime}, ${scan}`, "ripgrep"), { atMost });
    }
  }
  target("the executable's peak memory", context.peakMb(first), { atMost: 300, unit: " MB" });
}

export default function (context) {
  const { executable, sideBySide, repositories, sizes, generated } = context;
  if (!executable)
    return console.log("\nSkipping the executable: build it with npm run executable.");
  if (sideBySide) {
    benchScan(context, sideBySide, checkAgreement(context, sideBySide), {
      first: 1.3,
      repeat: 0.7,
    });
  }
  for (const cwd of repositories) {
    const stats = checkAgreement(context, cwd);
    if (stats.directories > LARGE_FOLDERS) benchScan(context, cwd, stats, { first: 1.6 });
  }
  for (const packages of sizes) {
    const cwd = realpathSync(generated(packages));
    benchScan(context, cwd, checkAgreement(context, cwd), { first: GENERATED_GOALS[packages] });
  }
}
