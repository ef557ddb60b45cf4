import path, { type PlatformPath } from "node:path";

/** Whether `target` is `folder` or lies below it. Both are absolute; links are not followed. */
export function isInside(target: string, folder: string, platform: PlatformPath = path): boolean {
  // Most calls are about a plain path below the folder, and `relative` is slow.
  const plain = target.startsWith(folder) && !target.includes("..", folder.length);
  if (plain && target[folder.length] === platform.sep) return true;
  const route = platform.relative(folder, target);
  return route !== ".." && !route.startsWith(`..${platform.sep}`) && !platform.isAbsolute(route);
}

/** The path from `folder` to `target` with `/` between segments, as git and globs want it. */
export function relativePosix(
  folder: string,
  target: string,
  platform: PlatformPath = path,
): string {
  return platform.relative(folder, target).replaceAll(platform.sep, "/");
}

/** Every folder from the top of the file system down to `folder`, both included. */
export function ancestorsOf(folder: string, platform: PlatformPath = path): string[] {
  const chain = [folder];
  for (let up = platform.dirname(folder); up !== chain.at(-1); up = platform.dirname(up)) {
    chain.push(up);
  }
  return chain.reverse();
}
