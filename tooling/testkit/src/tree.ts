import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { commitAll, git } from "./git.ts";

/** Relative path to content. A path that ends in `/` is an empty folder. */
export type TreeSpec = Record<string, string | Uint8Array | { link: string }>;

export const link = (target: string): { link: string } => ({ link: target });

/** A new empty folder, by its real path, removed when the current test ends. */
export function tempDir(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "lorewalk-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

export function write(root: string, spec: TreeSpec): void {
  for (const [name, content] of Object.entries(spec)) {
    const path = join(root, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (name.endsWith("/")) continue;
    if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(path, content);
    else symlinkSync(content.link, path);
  }
}

/** Writes `spec` into a temporary folder and returns that folder. */
export function tree(spec: TreeSpec): string {
  const root = tempDir();
  write(root, spec);
  return root;
}

/** Like `tree`, as a git repository with everything that it doesn't ignore committed. */
export function repo(spec: TreeSpec): string {
  const root = tree(spec);
  git(root, "init", "-q");
  commitAll(root);
  return root;
}

/** Every file's text and every link's target, but for git's own. */
export function snapshot(root: string, folder = ""): TreeSpec {
  const entries = readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== ".git")
    .flatMap((entry): [string, TreeSpec[string]][] => {
      const [name, path] = [join(folder, entry.name), join(root, folder, entry.name)];
      if (entry.isDirectory()) return Object.entries(snapshot(root, name));
      return [[name, entry.isFile() ? readFileSync(path, "utf8") : link(readlinkSync(path))]];
    });
  return Object.fromEntries(entries);
}
