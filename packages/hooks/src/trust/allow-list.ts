import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ancestorsOf, isRecord, parseJson } from "@lorewalk/core";
import { diskSource, type Source, writeFileAtomic } from "@lorewalk/source";
import { textOf } from "../hook.ts";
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
  /** `changed` means that the file, or a script that it names, differs from what was allowed. */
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

export function approvalOf(file: FileToAllow): Approval {
  const source = diskSource({ maxBytes: MAX_HASHED_BYTES });
  const scripts = scriptsOf(file);
  const contents = scripts.map((path) => {
    const script = source.read(path);
    return [path, script.ok ? sha256(script.bytes) : script.reason];
  });
  const links = linksOf(file, source);
  const hash = sha256(JSON.stringify([file.text, contents, links]));
  return { path: file.path, hash, scripts };
}

/** Keeps one small record for each file in `folder`, so that two writers never meet. */
export function openAllowList(folder: string): AllowList {
  const recordOf = (path: string): string => join(folder, `${sha256(path).slice(0, 32)}.json`);
  return {
    stateOf(file) {
      let text: string;
      try {
        text = readFileSync(recordOf(file.path), "utf8");
      } catch {
        return "not-allowed";
      }
      const parsed = parseJson(text);
      const record = parsed.ok && isRecord(parsed.value) ? parsed.value : {};
      if (record.version !== FORMAT_VERSION) return "not-allowed";
      return record.hash === approvalOf(file).hash ? "allowed" : "changed";
    },
    allow({ path, hash, scripts }) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const record = JSON.stringify({ version: FORMAT_VERSION, path, hash, scripts }, null, 2);
      writeFileAtomic(recordOf(path), `${record}\n`, { mode: 0o600 });
    },
    revoke: (path) => rmSync(recordOf(path), { force: true }),
  };
}
