import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { join, parse } from "node:path";

const MAX_LINKS = 40;

export const SEPARATOR = process.platform === "win32" ? /[\\/]/ : /\//;

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The real path of a file that need not exist yet. A write through a broken link makes its target. */
export function realForm(path: string): string {
  const whole = existsSync(path) && attempt(() => realpathSync.native(path));
  if (whole) return whole;
  let at = parse(path).root;
  const steps = path.slice(at.length).split(SEPARATOR).reverse();
  for (let links = 0; steps.length > 0; ) {
    const next = join(at, steps.pop() as string);
    const target = links < MAX_LINKS && isLink(next) && attempt(() => readlinkSync(next));
    if (!target) {
      at = next;
      continue;
    }
    links++;
    const { root } = parse(target);
    at = root || at;
    steps.push(...target.slice(root.length).split(SEPARATOR).reverse());
  }
  return at;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
  } catch {
    return false;
  }
}
