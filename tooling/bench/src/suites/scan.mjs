// `scan` against other ways to find the same files, first and repeat.
import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";

const NAMES = ["CLAUDE.md", "AGENTS.md"];
const NODE_WALKERS = join(import.meta.dirname, "../peers/node-walkers.mjs");
const EXAMPLE = join(import.meta.dirname, "../../../../examples/shop");

function peerCommands({ findPeer }, cwd) {
  const [rg, fd] = [findPeer("rg"), findPeer("fd", "fdfind")];
  const each = (flag, values) => values.flatMap((value) => [flag, value]);
  const peers = {
    ripgrep: rg && [rg, "--files", ...each("-g", NAMES)],
    fd: fd && [fd, "--glob", `{${NAMES.join(",")}}`],
    "git ls-files": existsSync(join(cwd, ".git")) && [
      ...["git", "ls-files", "-co", "--exclude-standard"],
      ...NAMES.map((name) => `:(glob)**/${name}`),
    ],
  };
  for (const name of ["fdir", "tinyglobby", "globby"]) {
    peers[name] = [process.execPath, NODE_WALKERS, name, ...NAMES];
  }
  return Object.fromEntries(
    Object.entries(peers).flatMap(([name, argv]) =>
      argv ? [[name, { argv, cwd, mayBeSlow: true }]] : [],
    ),
  );
}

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

function benchTree(context, title, cwd, { mayTouch, hasTargets }) {
  const { lorewalk, compare, peakMb, scratch, bareNode } = context;
  const target = (label, value, goal) => context.target(label, value, hasTargets ? goal : {});
  const scan = (...flags) => ({ argv: lorewalk("scan", ...flags), cwd });
  const withCache = (name) => ({ ...scan(), env: { XDG_CACHE_HOME: join(scratch, name) } });
  const marker = join(cwd, "docs/touched");
  const touch = () => (existsSync(marker) ? rmSync(marker) : writeFileSync(marker, ""));
  const peers = peerCommands(context, cwd);
  const time = compare(title, {
    "bare node": bareNode,
    first: scan("--no-cache"),
    "first, sync": scan("--no-cache", "--strategy", "sync"),
    "first, parallel": scan("--no-cache", "--strategy", "parallel"),
    "first, git": { ...scan("--no-cache", "--strategy", "git"), mayBeSlow: true },
    "first, writing": {
      ...withCache("cold"),
      before: () => rmSync(join(scratch, "cold"), { recursive: true, force: true }),
    },
    // An untimed scan takes in what the next command has changed.
    repeat: { ...withCache("warm"), before: () => context.run(withCache("warm")) },
    ...(mayTouch && { "repeat, one changed": { ...withCache("changed"), before: touch } }),
    ...peers,
  });
  if (mayTouch) rmSync(marker, { force: true });
  checkAgreement(
    context,
    cwd,
    Object.entries(peers).filter(([name]) => name in time),
  );
  target("first / fd", time.first / time.fd, { atMost: 1 });
  target("first / fdir", time.first / time.fdir, { atMost: 0.9 });
  target("first / globby", time.first / time.globby, { atMost: 0.2 });
  target("first / ripgrep", time.first / time.ripgrep);
  target("sync / parallel", time["first, sync"] / time["first, parallel"], { atLeast: 1.25 });
  target("writing / first", time["first, writing"] / time.first, { atMost: 1.35 });
  target("repeat / ripgrep", time.repeat / time.ripgrep, { atMost: 1 });
  target("one changed / ripgrep", time["repeat, one changed"] / time.ripgrep, { atMost: 1 });
  const peaks = [scan("--no-cache"), withCache("peak"), withCache("peak")].map(peakMb);
  context.target("peak memory", Math.max(...peaks), {
    atMost: hasTargets ? 200 : 400,
    unit: " MB",
  });
  return time.first;
}

export default function (context) {
  const { compare, target, lorewalk, bareNode, generated, sizes, repos } = context;
  const small = compare("A small repository", {
    "bare node": bareNode,
    scan: { argv: lorewalk("scan"), cwd: EXAMPLE },
  });
  target("scan / bare node", small.scan / small["bare node"], { atMost: 2 });
  const [base, tenfold] = sizes.map((packages) =>
    benchTree(context, `${packages} packages`, realpathSync(generated(packages)), {
      mayTouch: true,
      hasTargets: packages === sizes[0],
    }),
  );
  target(`${sizes[1]} packages / ${sizes[0]}`, tenfold / base, {
    atMost: (1.1 * sizes[1]) / sizes[0],
  });
  if (repos) benchTree(context, "Real repositories", realpathSync(repos), { mayTouch: false });
  else console.log("\nSkipping real repositories: name a folder of them with --repos.");
}
