import { basename } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { oncePer } from "@lorewalk/core/internal";
import { readFailureDiagnostic } from "@lorewalk/source";
import { type Keys, quoteAll } from "../engine/rule.ts";
import type { Listing, Run } from "../engine/run.ts";
import { measure } from "../engine/text.ts";
import type { Scope } from "../places.ts";
import type { Cap } from "../types.ts";
import { type Head, headOf, isTrue, type Parsed } from "./head.ts";
import type { Listed, ListedKind, Misreading, Unlisted } from "./types.ts";

/** A folder that an agent searches. */
export interface ListFolder {
  path: string;
  scope: Scope;
  /** What a plug-in puts before the name of each of its entries. Its `path` may be that of one entry. */
  prefix?: string;
}

/** A file on its way into a list. */
export interface Item {
  kind: ListedKind;
  path: string;
  realPath: string;
  bytes: Uint8Array;
  from: ListFolder;
  head: Head;
  keys: Keys;
  name: string;
  description: string;
  misread: Misreading[];
}

export type Why = Omit<Unlisted, "path" | "kind">;

/** A skill that is listed once a file that matches its globs is read. */
export interface Waiting {
  entry: Listed;
  globs: readonly string[];
}

export const MANUAL_KEY = "disable-model-invocation";

/** YAML takes ` #` in a bare value for the start of a comment. */
function cutAtHash({ head, description }: Item): Misreading[] {
  const line = head.lines.description;
  const rest = line && head.yaml?.includes(" #") ? head.yaml.split("\n").slice(line - 2) : [];
  if (!line || !/^description:\s*(?:[^\s"'|>]|$)/.test(rest[0] ?? "")) return [];
  const end = rest.findIndex((text, i) => i > 0 && /^\S/.test(text));
  const own = rest.slice(0, end < 0 ? undefined : end);
  const at = own.findIndex((text) => /\S +#/.test(text));
  const lost = /\S +(#.*)/.exec(own[at] ?? "")?.[1]?.trim();
  if (!lost || description.includes(lost) || /^#\s*lorewalk-/.test(lost)) return [];
  const reason = `cuts its description at " #", which starts a YAML comment, and loses "${lost.slice(0, 60)}"`;
  return [
    { code: "cut-at-hash", line: line + at, reason, remedy: "Put the description in quotes." },
  ];
}

/** Such a file stands among skills or sub-agents, and is not meant as one. */
export const isNotes = (path: string): boolean =>
  /^(?:README|CLAUDE|AGENTS|GEMINI)\./i.test(basename(path));

/** The lists of one session, while they are built. */
export class List implements Listing {
  readonly run: Run;
  readonly listed: Listed[] = [];
  readonly unlisted: Unlisted[] = [];
  readonly caps: Cap[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #opened = new Map<string, string>();

  constructor(run: Run) {
    this.run = run;
  }

  drop({ path, kind }: Pick<Item, "path" | "kind">, why: Why): undefined {
    this.unlisted.push({ path, kind, ...why });
    if (why.cause !== "invalid" || isNotes(path)) return;
    this.diagnostics.push({
      rule: "skill-lost",
      severity: "warning",
      path,
      line: why.line,
      message: `${this.run.name(path)} ${why.reason}.`,
      hint: why.remedy,
    });
  }

  /** Drops `item` for something in its front matter. `problem` completes "its front matter ...". */
  reject(item: Item, problem: string, remedy: string, line = 1): undefined {
    const reason = `is dropped by ${this.run.agent.name}, since its front matter ${problem}`;
    return this.drop(item, { cause: "invalid", line, reason, remedy });
  }

  rejectKey(item: Item, key: string, problem: string, remedy: string): undefined {
    const line = item.head.lines[key];
    if (line) return this.reject(item, `has a "${key}" that ${problem}`, remedy, line);
    return this.reject(item, `has no "${key}"`, "Add that key, in lower case.");
  }

  /** Reads a file that may give several entries. */
  at(path: string, kind: ListedKind, from: ListFolder): Item | undefined {
    const file = this.run.source.read(path);
    if (!file.ok) {
      const cause = file.problem === "broken-link" ? file.problem : "unreadable";
      if (cause === "unreadable") this.diagnostics.push(readFailureDiagnostic(path, file));
      return this.drop({ path, kind }, { cause, reason: file.reason });
    }
    const { realPath, bytes } = file;
    const blank = { keys: {}, name: basename(path), description: "", misread: [] };
    return { kind, path, realPath, bytes, from, head: headOf(bytes), ...blank };
  }

  /** Reads a file, unless the same real one has been read as the same kind. */
  open(path: string, kind: ListedKind, from: ListFolder): Item | undefined {
    const item = this.at(path, kind, from);
    const first = item && this.#opened.get(kind + item.realPath);
    if (item && !first) this.#opened.set(kind + item.realPath, path);
    if (!first) return item;
    const reason = `is the same file as ${this.run.name(first)}, which counts instead`;
    return first === path
      ? undefined
      : this.drop({ path, kind }, { cause: "duplicate", reason, by: { path: first } });
  }

  /** Gives `item` its keys, or drops it for its front matter. */
  parse(item: Item, parsed: Parsed = item.head.strict()): boolean {
    if ("keys" in parsed) item.keys = parsed.keys;
    else this.reject(item, parsed.fault.problem, parsed.fault.remedy, parsed.fault.line);
    return "keys" in parsed;
  }

  /** For an agent that obeys `disable-model-invocation`: whether that drops `item`. */
  isManual(item: Item, isOn = isTrue): boolean {
    if (!isOn(item.keys[MANUAL_KEY])) {
      const written = `${item.head.yaml}`.match(/^disable.model.invocation: *["']?true/im)?.[0];
      const key = written?.split(":")[0];
      if (key) this.noteIgnoredSwitch(item, `Write ${MANUAL_KEY}: true, in valid YAML.`, key);
      return false;
    }
    const by = { path: item.path, line: item.head.lines[MANUAL_KEY] };
    const reason = `is only for the user to invoke, as its ${MANUAL_KEY} says`;
    this.drop(item, { cause: "switched-off", reason, by, remedy: "Remove that key." });
    return true;
  }

  noteIgnoredSwitch(item: Item, remedy: string, key = MANUAL_KEY): void {
    if (key === MANUAL_KEY && !/^disable-model-invocation: *["']?true/m.test(item.head.yaml ?? ""))
      return;
    const reason = `offers it to the model, although it has ${key}`;
    item.misread.push({ code: "switch-ignored", line: item.head.lines[key] ?? 1, reason, remedy });
  }

  /** Keeps the first item of each name, and drops the others. */
  firstOfEachName(items: readonly Item[], rule: string): Item[] {
    const winners = new Map<string, Item>();
    for (const item of items) {
      const winner = winners.get(item.name);
      if (!winner) {
        winners.set(item.name, item);
        continue;
      }
      const [by, other] = [{ path: winner.path }, this.run.name(winner.path)];
      if (Buffer.compare(item.bytes, winner.bytes) === 0) {
        this.drop(item, {
          cause: "duplicate",
          reason: `is a copy of ${other}, which is listed`,
          by,
        });
        continue;
      }
      const reason = `is hidden by ${other}, which is also named "${item.name}": ${rule}`;
      const line = item.head.lines.name ?? 1;
      this.drop(item, { cause: "hidden", line, reason, by, remedy: "Rename one of the two." });
    }
    return [...winners.values()];
  }

  /** `item` as an entry, without adding it. */
  entry(item: Item, text: string, cut?: Listed["cut"]): Listed {
    const { path, realPath, kind, name, from, head } = item;
    const misread = [...item.misread, ...(cut?.nameOnly ? [] : cutAtHash(item))];
    for (const { code, line, reason, remedy: hint } of misread) {
      if (code !== "front-matter-dropped" && code !== "cut-at-hash") continue;
      const message = `${this.run.agent.name} ${reason}.`;
      this.diagnostics.push({
        rule: "skill-misread",
        severity: "warning",
        path,
        line,
        message,
        hint,
      });
    }
    return {
      ...{ path, realPath, kind, name, scope: from.scope, line: head.lines.description ?? 1, text },
      tokens: measure(item.bytes, text).tokens,
      truncated: cut !== undefined,
      ...(cut && { cut }),
      ...(misread.length > 0 && { misread }),
    };
  }

  /** Keeps `entry` out of the list, for the globs under `key`. */
  hold(item: Item, entry: Listed, globs: readonly string[], key = "paths"): Waiting {
    this.drop(item, {
      cause: "conditional",
      reason: `loads when the agent reads a file that matches ${quoteAll(globs)}`,
      by: { path: item.path, line: item.head.lines[key] },
      globs,
      remedy: "It is listed when such a file is read.",
    });
    return { entry, globs };
  }

  add(item: Item, text: string, cut?: Listed["cut"]): void {
    this.listed.push(this.entry(item, text, cut));
  }
}

let builders = 0;
const idOf = oncePer((_: object) => builders++);

/**
 * Adds the lists that `build` makes to a session. Sessions with the same `plan` share them, so
 * `build` must go by nothing but `plan` and the files that it reads.
 */
export function listOnce<Plan, Extra>(
  run: Run,
  plan: Plan,
  build: (list: List, plan: Plan) => Extra,
): Extra {
  const { extra, ...listing } = run.shared(`${idOf(build)} ${JSON.stringify(plan)}`, () => {
    const list = new List(run);
    const extra = build(list, plan);
    const { listed, unlisted, caps, diagnostics } = list;
    return { listed, unlisted, caps, diagnostics, extra };
  });
  run.addListing(listing);
  return extra;
}

export const byName = (a: Item, b: Item): number =>
  a.name < b.name ? -1 : Number(a.name > b.name);

const XML: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
};

export const escapeXml = (text: string, special = /[&<>"']/g): string =>
  text.replace(special, (char) => XML[char] as string);

/** The form that the Agent Skills specification suggests. */
export function skillXml(
  name: string,
  description: string,
  location: string,
  indent = "  ",
): string {
  const fields = Object.entries({ name, description, location });
  const lines = [
    "<skill>",
    ...fields.map(([tag, text]) => `  <${tag}>${text}</${tag}>`),
    "</skill>",
  ];
  return lines.map((line) => `${indent}${line}\n`).join("");
}
