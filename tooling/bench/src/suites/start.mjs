// How long the command takes to start, with its packs of bytecode and on the run that makes them.
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/shop");

export default function ({ compare, target, lorewalk, executable, bareNode }) {
  const scan = { argv: lorewalk("scan"), cwd: EXAMPLE };
  const packs = join(dirname(scan.argv[1]), "bytecode");
  const first = compare("A small repository, with no packs yet", {
    "bare node": bareNode,
    scan: { ...scan, before: () => rmSync(packs, { recursive: true, force: true }) },
  });
  target("first run / bare node", first.scan / first["bare node"]);
  const time = compare("A small repository", {
    "bare node": bareNode,
    scan,
    ...(executable && { executable: { ...scan, argv: executable("scan") } }),
  });
  target("scan / bare node", time.scan / time["bare node"], { atMost: 2 });
  target("the executable's scan / bare node", time.executable / time["bare node"]);
}
