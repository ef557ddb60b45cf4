import { existsSync } from "node:fs";
import { join } from "node:path";

export const NAMES = ["CLAUDE.md", "AGENTS.md"];
const NODE_WALKERS = join(import.meta.dirname, "node-walkers.mjs");

/** Other ways to find the files with those names below `cwd`. */
export function peerCommands({ findPeer, brief }, cwd) {
  const [rg, fd] = [findPeer("rg"), findPeer("fd", "fdfind")];
  const each = (flag, values) => values.flatMap((value) => [flag, value]);
  const peers = {
    ripgrep: rg && [rg, "--files", ...each("-g", NAMES)],
    fd: fd && [fd, "--glob", `{${NAMES.join(",")}}`],
    "git ls-files": !brief &&
      existsSync(join(cwd, ".git")) && [
        ...["git", "ls-files", "-co", "--exclude-standard"],
        ...NAMES.map((name) => `:(glob)**/${name}`),
      ],
  };
  for (const name of brief ? [] : ["fdir", "tinyglobby", "globby"]) {
    peers[name] = [process.execPath, NODE_WALKERS, name, ...NAMES];
  }
  return Object.fromEntries(
    Object.entries(peers).flatMap(([name, argv]) =>
      argv ? [[name, { argv, cwd, mayBeSlow: true }]] : [],
    ),
  );
}
