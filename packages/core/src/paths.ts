import path, { type PlatformPath } from "node:path";

/** An empty, `.` or `..` segment. */
const UNTIDY = /[\\/]\.{0,2}(?:[\\/]|$)/;

/** Most calls are about such a path, for which `relative` is needlessly slow. */
function isPlainlyBelow(target: string, folder: string, { sep }: PlatformPath): boolean {
  return (
    target[folder.length] === sep &&
    target.startsWith(folder) &&
    !UNTIDY.test(target.slice(folder.length))
  );
}

/** Whether `target` is `folder` or lies below it. Both are absolute; links are not followed. */
export function isInside(target: string, folder: string, platform: PlatformPath = path): boolean {
  if (isPlainlyBelow(target, folder, platform)) return true;
  const route = platform.relative(folder, target);
  return route !== ".." && !route.startsWith(`..${platform.sep}`) && !platform.isAbsolute(route);
}

/** The path from `folder` to `target` with `/` between segments, as git and globs want it. */
export function relativePosix(
  folder: string,
  target: string,
  platform: PlatformPath = path,
): string {
  const route = isPlainlyBelow(target, folder, platform)
    ? target.slice(folder.length + 1)
    : platform.relative(folder, target);
  return route.replaceAll(platform.sep, "/");
}

/** Every folder from the top of the file system down to `folder`, both included. */
export function ancestorsOf(folder: string, platform: PlatformPath = path): string[] {
  const chain = [folder];
  for (let up = platform.dirname(folder); up !== chain.at(-1); up = platform.dirname(up)) {
    chain.push(up);
  }
  return chain.reverse();
}

const MANIFEST =
  /^(?:package\.json|Cargo\.toml|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|composer\.json|Gemfile|Package\.swift|mix\.exs|pubspec\.yaml|.+\.csproj)$/;

/** Whether a file of this name makes its folder a package. */
export const isManifest = (name: string): boolean => MANIFEST.test(name);
