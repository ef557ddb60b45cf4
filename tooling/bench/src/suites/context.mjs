// `context` against a bare start of Node. Its cost must not grow with the repository.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";

export default function ({ compare, target, lorewalk, bareNode, generated, sizes, repos }) {
  const real = repos ? readdirSync(repos).map((name) => join(repos, name)) : [];
  const trees = [generated(sizes[0]), ...real];
  const commands = trees.map((cwd) => [basename(cwd), { argv: lorewalk("context"), cwd }]);
  const time = compare("context", { "bare node": bareNode, ...Object.fromEntries(commands) });
  for (const [name] of commands)
    target(`${name} / bare node`, time[name] / time["bare node"], { atMost: 3 });
}
