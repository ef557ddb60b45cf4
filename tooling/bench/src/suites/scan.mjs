// `scan` on Node against other ways to find the same files, first and repeat.
import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { NAMES, peerCommands } from "../peers/commands.mjs";

const BARE_WALK = join(import.meta.dirname, "../peers/bare-walk.cjs");

/** Peers differ on hidden folders and on links, so only plain files in plain folders count. */
function checkAgreement({ run, lorewalk }, cwd, peers) {
  const plain = (path) =>
    NAMES.includes(basename(path)) &&
    !path.split(sep).some((part) => part.startsWith(".")) &&
    realpathSync(join(cwd, path)) === join(cwd, path);
  const { files } = JSON.parse(run({ argv: lorewalk("scan", "--json"), cwd }).stdout);
  const ours = new Set(files.map(({ path }) => relative(cwd, path)).filter(plain));
  for (const [name, command] of peers) {
    const theirs = new Set(run(command).stdout.split("\n").filter(plain));
    const differing = [...ours, ...theirs].filter((path) => ours.has(path) !== theirs.has(path));
    if (differing.length === 0) continue;
    console.log(
      `  ! ${name} differs on ${differing.length} of ${ours.size} files, such as ${differing[0]}`,
    );
    process.exitCode = 1;
  }
  console.log(`  Compared each peer's list with lorewalk's ${ours.size} files.`);
}

const NAMED = ["sync", "parallel", "native"];

/** Times a tree, and prints each ratio against its goal, if `goals` has one. */
function benchTree(context, title, cwd, { mayTouch = false, goals }) {
  const { lorewalk, compare, peakMb, scratch, brief } = context;
  const scan = (...flags) => ({ argv: lorewalk("scan", ...flags), cwd });
  const withCache = (name) => ({ ...scan(), env: { XDG_CACHE_HOME: join(scratch, name) } });
  const marker = join(cwd, "docs/touched");
  const touch = () => (existsSync(marker) ? rmSync(marker) : writeFileSync(marker, ""));
  const isCheckout = existsSync(join(cwd, ".git"));
  const peers = peerCommands(context, cwd);
  const strategies = (brief || !isCheckout ? NAMED : [...NAMED, "git"]).map((name) => [
    `first, ${name}`,
    { ...scan("--no-cache", "--strategy", name), mayBeSlow: true },
  ]);
  const time = compare(title, {
    first: scan("--no-cache"),
    ...Object.fromEntries(strategies),
    "first, writing": {
      ...withCache("cold"),
      before: () => rmSync(join(scratch, "cold"), { recursive: true, force: true }),
    },
    repeat: withCache("warm"),
    ...(mayTouch &&
      !brief && { "repeat, one changed": { ...withCache("changed"), before: touch } }),
    ...(isCheckout && { tracked: scan("--tracked") }),
    "bare walk": { argv: [process.execPath, BARE_WALK, ...NAMES], cwd },
    ...peers,
  });
  if (mayTouch) rmSync(marker, { force: true });
  checkAgreement(
    context,
    cwd,
    Object.entries(peers).filter(([name]) => name in time),
  );
  const bestOf = (names) =>
    names
      .map((name) => `first, ${name}`)
      .filter((name) => name in time)
      .sort((a, b) => time[a] - time[b])[0];
  const best = {
    "the best named": bestOf(NAMED),
    "the best portable": bestOf(["sync", "parallel"]),
  };
  const bounds = { "first / the best named": 1.1, ...goals };
  for (const ratio of RATIOS) {
    const [ours, theirs] = ratio.split(" / ");
    context.target(ratio, context.ratio(ours, best[theirs] ?? theirs), { atMost: bounds[ratio] });
  }
  const peaks = [scan("--no-cache"), withCache("peak"), withCache("peak")].map(peakMb);
  context.target("peak memory", Math.max(...peaks), { atMost: 300, unit: " MB" });
}

const RATIOS = [
  ...["bare walk", "ripgrep", "fd", "fdir", "globby", "the best named"].map(
    (to) => `first / ${to}`,
  ),
  "first, native / the best portable",
  "first, writing / first",
  "repeat / ripgrep",
  "tracked / ripgrep",
];

const GENERATED_GOALS = {
  1000: {
    "first / ripgrep": 1.3,
    "tracked / ripgrep": 0.5,
    "first, native / the best portable": 0.85,
  },
  10000: { "first / ripgrep": 0.9, "first, native / the best portable": 0.85 },
};

/** In a smaller repository, the start of Node is most of a scan. */
const LARGE_FOLDERS = 2000;

function benchReal(context) {
  const { sideBySide, repositories } = context;
  if (sideBySide) benchTree(context, "Real repositories, side by side", sideBySide, {});
  for (const cwd of repositories) {
    const { stdout } = context.run({ argv: context.lorewalk("scan", "--json", "--no-cache"), cwd });
    const { directories } = JSON.parse(stdout).stats;
    if (directories <= LARGE_FOLDERS) continue;
    const title = `${basename(cwd)}, ${directories} folders`;
    benchTree(context, title, cwd, { goals: { "first / bare walk": 1.3 } });
  }
}

export default function (context) {
  const { generated, sizes, repos } = context;
  if (repos) benchReal(context);
  else console.log("\nSkipping real repositories: name a folder of them with --repos.");
  for (const packages of sizes) {
    const how = { mayTouch: true, goals: GENERATED_GOALS[packages] };
    benchTree(context, `${packages} packages`, realpathSync(generated(packages)), how);
  }
}
