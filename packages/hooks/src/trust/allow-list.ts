import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { ancestorsOf, asWindows1252, isInside, once } from "@lorewalk/core/internal";
import { diskSource, readText, type Source, writeFileAtomic } from "@lorewalk/source";
import { textOf } from "../hook.ts";
import { checkoutFinder } from "../load/checkout.ts";
import { isGarbled } from "../run/garbled.ts";
import { locate } from "../run/template.ts";
import type { FileToAllow } from "../types.ts";
import { scriptsOf } from "./scripts.ts";

const FORMAT_VERSION = 1;
const MAX_HASHED_BYTES = 256 * 1024 * 1024;

export type AllowState = "allowed" | "changed" | "not-allowed";

/** What a user agrees to: a file's text, and everything that decides what it runs or touches. */
export interface Approval {
  path: string;
  hash: string;
  /** The scripts and modules that the hash covers. */
  scripts: string[];
}

export interface AllowList {
  /**
   * `changed` means that the file, or a script that it names, differs from what was allowed. An
   * approval covers the same bytes in every worktree of the repository.
   */
  stateOf(file: FileToAllow): AllowState;
  allow(approval: Approval): void;
  revoke(path: string): void;
}

const sha256 = (data: string | Uint8Array): string =>
  process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex");

/** A commit could turn a log or an injected file into a link to one of the user's own. */
function linksOf({ hooks, workspaceRoot }: FileToAllow, source: Source): string[] {
  const paths = hooks.flatMap((hook) =>
    [hook.source, textOf(hook.target)].flatMap((route) =>
      route ? locate(route, hook, workspaceRoot) : [],
    ),
  );
  const steps = new Set(paths.flatMap((path) => ancestorsOf(path)));
  return [...steps].flatMap((step) => {
    const leadsTo = source.readLink(step);
    return leadsTo === undefined ? [] : [step, source.realPath(step) ?? leadsTo];
  });
}

/** `move` gives the place that each path would have in another worktree. */
function hasherOf(
  file: FileToAllow,
  scripts: string[],
): (move: (path: string) => string) => string {
  const source = diskSource({ maxBytes: MAX_HASHED_BYTES });
  const digests = scripts.map((path) => {
    const script = source.read(path);
    return [path, script.ok ? sha256(script.bytes) : script.reason] as const;
  });
  const links = linksOf(file, source);
  return (move) => {
    const contents = digests.map(([path, digest]) => [move(path), digest] as const);
    contents.sort(([a], [b]) => (a < b ? -1 : 1));
    return sha256(JSON.stringify([file.text, contents, links.map(move)]));
  };
}

/** A record may hold the hash of a file that is not UTF-8, as Windows-1252 reads it. */
function recordedTexts({ path, text }: FileToAllow): string[] {
  const file = isGarbled(text) ? readText(diskSource(), path) : undefined;
  if (!file?.ok || file.text !== text) return [text];
  return [text, asWindows1252(file.bytes).replace(/\r\n?/g, "\n")];
}

export function approvalOf(file: FileToAllow): Approval {
  const scripts = scriptsOf(file);
  return { path: file.path, hash: hasherOf(file, scripts)((path) => path), scripts };
}

interface AllowRecord {
  path: string;
  hash: string;
  /** Git's common folder and the worktree's root, so that a record outlives its worktree. */
  repository?: string;
  checkout?: string;
}

interface Covering {
  hash: string;
  move?(path: string): string;
}

/** The first release wrote down neither, so they are looked up where they are missing. */
function placeOf(
  { path, repository, checkout }: Omit<AllowRecord, "hash">,
  checkoutOf: ReturnType<typeof checkoutFinder>,
): Pick<AllowRecord, "repository" | "checkout"> {
  if (repository) return { repository, checkout };
  const found = checkoutOf(dirname(path));
  return { repository: found?.commonDir, checkout: found?.root };
}

function readRecord(path: string): AllowRecord | undefined {
  try {
    const record = JSON.parse(readFileSync(path, "utf8"));
    const isSound = record.version === FORMAT_VERSION && typeof record.path === "string";
    return isSound ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The records of the file at `path` in the repository's other worktrees. */
function recordsElsewhere(folder: string, path: string) {
  const checkoutOf = checkoutFinder();
  const checkout = checkoutOf(dirname(path));
  if (!checkout) return [];
  const { root, commonDir } = checkout;
  const ending = path.slice(root.length);
  return (diskSource().list(folder) ?? []).flatMap(({ name }) => {
    const record = readRecord(join(folder, name));
    if (!record?.path.endsWith(ending) || record.path === path) return [];
    const theirs = record.path.slice(0, -ending.length);
    const { repository, checkout: recorded } = placeOf(record, checkoutOf);
    if (repository !== commonDir || recorded !== theirs) return [];
    const move = (each: string): string =>
      isAbsolute(each) && isInside(each, root) ? theirs + each.slice(root.length) : each;
    return [{ ...record, move }];
  });
}

/** Keeps one small record for each file in `folder`, so that two writers never meet. */
export function openAllowList(folder: string): AllowList {
  const recordOf = (path: string): string => join(folder, `${sha256(path).slice(0, 32)}.json`);
  return {
    stateOf(file) {
      const hashers = once(() =>
        recordedTexts(file).map((text) => hasherOf({ ...file, text }, scriptsOf(file))),
      );
      const covers = ({ hash, move = (path) => path }: Covering): boolean =>
        hashers().some((hashAt) => hashAt(move) === hash);
      const own = readRecord(recordOf(file.path));
      if (own && covers({ hash: own.hash })) return "allowed";
      const others = recordsElsewhere(folder, file.path);
      if (others.some(covers)) return "allowed";
      return own || others.length > 0 ? "changed" : "not-allowed";
    },
    allow({ path, hash, scripts }) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const place = placeOf({ path }, checkoutFinder());
      const record = { version: FORMAT_VERSION, path, hash, scripts, ...place };
      writeFileAtomic(recordOf(path), `${JSON.stringify(record, null, 2)}\n`, { mode: 0o600 });
    },
    revoke(path) {
      for (const each of [{ path }, ...recordsElsewhere(folder, path)]) {
        rmSync(recordOf(each.path), { force: true });
      }
    },
  };
}
