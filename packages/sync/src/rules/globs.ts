import type { Agent } from "@lorewalk/agents/internal";
import { relativePosix, sameItems } from "@lorewalk/core/internal";
import { expandBraces } from "@lorewalk/syntax/glob";
import type { Job } from "../job.ts";

/** Globs, as one agent reads them in a rule of one folder. */
export interface Scope {
  agent: Agent;
  /** From the root, with a closing `/`. Empty for the root. */
  prefix: string;
  globs: readonly string[];
}

export function prefixOf({ root }: Job, folder: string): string {
  return folder === root ? "" : `${relativePosix(root, folder)}/`;
}

function matcherOf({ agent, prefix, globs }: Scope): (path: string) => boolean {
  const matches = agent.rules?.matcher(globs) ?? (() => false);
  const from = agent.scoping?.from ?? [];
  return (path) =>
    path.startsWith(prefix) &&
    from.some((base) => matches(base === "root" ? path : path.slice(prefix.length)));
}

/** Text that every path that `glob` matches has, in lower case. It spares most of the matching. */
function literalOf(glob: string): string {
  const parts = glob.replace(/\{.*\}|\[.*\]|\(.*\)|\\./g, "*").split(/[*?/!\s]/);
  const longest = parts.reduce((best, part) => (part.length > best.length ? part : best), "");
  return longest === "." || glob.startsWith("!") ? "" : longest.toLowerCase();
}

/** Says which of the repository's files a rule's globs match. */
export class Matches {
  readonly #job: Job;
  readonly #known = new Map<string, string[]>();
  #files: Map<string, { path: string; lower: string }[]> | undefined;

  constructor(job: Job) {
    this.#job = job;
  }

  /** The agents' own files are left out, or writing one rule could change how another reads. */
  #filesIn(prefix: string) {
    const { listFiles, names, files } = this.#job;
    if (!this.#files) {
      const guided = files.map((path) => prefixOf(this.#job, names.file(path).folder));
      const byPrefix = new Map(
        ["", ...guided].map((key) => [key, [] as { path: string; lower: string }[]]),
      );
      const own = new RegExp(
        `(?:^|/)(?:${[...names.catalog.files.keys()].map((name) => name.replace(/\/?\*.*/, "").replaceAll(".", "\\.")).join("|")})(?:/|$)`,
      );
      for (const path of (listFiles?.() ?? []).filter((name) => !own.test(name))) {
        const file = { path, lower: path.toLowerCase() };
        byPrefix.get("")?.push(file);
        for (let at = path.indexOf("/"); at > 0; at = path.indexOf("/", at + 1))
          byPrefix.get(path.slice(0, at + 1))?.push(file);
      }
      this.#files = byPrefix;
    }
    return this.#files.get(prefix) ?? [];
  }

  /** In the order of the repository's list. */
  of(scope: Scope): string[] {
    const key = JSON.stringify([scope.agent.id, scope.prefix, scope.globs]);
    let found = this.#known.get(key);
    if (!found) {
      const literals = scope.globs.map(literalOf);
      found = this.#filesIn(scope.prefix)
        .filter(({ lower }) => literals.some((literal) => lower.includes(literal)))
        .map(({ path }) => path)
        .filter(matcherOf(scope));
      this.#known.set(key, found);
    }
    return found;
  }

  areSame(a: Scope, b: Scope): boolean {
    const [own, other] = [this.of(a), this.of(b)];
    return sameItems(own, other);
  }
}

/** Ways in which another agent might need `glob` written, the plainest first. */
function spellings(glob: string, prefix: string): string[][] {
  const bare = glob.replace(/^\.?\//, "");
  const inner = prefix && bare.startsWith(prefix) ? [bare.slice(prefix.length)] : [];
  const escaped = prefix.replace(/[[\]*?{}]/g, "\\$&");
  return [bare, ...inner]
    .flatMap((own) => [own, `**/${own}`, `/${own}`, escaped + own, `${escaped}**/${own}`])
    .flatMap((own) => {
      const stem = own.replace(/\/$/, "");
      return [[own], [`${own}/*`], [`${stem}/**`], [stem, `${stem}/**`], [own, `!${stem}/`]];
    });
}

/** Paths that `glob` could come to match, so that a translation holds for files to come too. */
function likelyPaths(glob: string, prefix: string): string[] {
  const sample = glob
    .replace(/^\.?\/|\/$/g, "")
    .replace(/\*\*/g, "a/b")
    .replace(/[*?]/g, "x");
  const paths = [prefix + sample, `${prefix}deep/${sample}`, sample, `${prefix}other`];
  return /\.\w+$/.test(sample) ? paths : paths.map((path) => `${path}/x.y`);
}

/** Globs with which `agent` matches the files that `from` does. Nothing if there are none. */
export function translateGlobs(matches: Matches, from: Scope, agent: Agent): string[] | undefined {
  const { prefix } = from;
  // Some agents split a list at every comma.
  const parts = agent.scoping?.writes?.list ? from.globs : expandBraces(from.globs);
  const translated = parts?.map((glob) => {
    const own = { ...from, globs: [glob] };
    const paths = (expandBraces([glob]) ?? []).flatMap((plain) => likelyPaths(plain, prefix));
    const expected = paths.map(matcherOf(own));
    const scopes = spellings(glob, prefix).map((globs) => ({ agent, prefix, globs }));
    const lasts = (scope: Scope): boolean =>
      paths.map(matcherOf(scope)).every((is, i) => is === expected[i]);
    const fits = (scope: Scope): boolean => matches.areSame(own, scope);
    return (scopes.find((scope) => lasts(scope) && fits(scope)) ?? scopes.find(fits))?.globs;
  });
  if (!translated?.every((globs) => globs !== undefined)) return undefined;
  const globs = [...new Set(translated.flat())];
  return matches.areSame(from, { agent, prefix, globs }) ? globs : undefined;
}

/**
 * For an agent that already reads the rule, but takes its globs from the top only: globs for the
 * `missed` files further down, and for no other, where it would come twice or not apply.
 */
export function globsForRest(
  matches: Matches,
  from: Scope,
  agent: Agent,
  missed: readonly string[],
): string[] | undefined {
  const wanted = new Set(missed);
  const left = new Set(missed);
  const deeper = (expandBraces(from.globs) ?? []).flatMap((glob) => {
    const stem = glob.replace(/\/(?:\*\*)?$/, "");
    return [`*/**/${glob}`, `${stem}/**`, `*/**/${stem}/**`].map((own) => from.prefix + own);
  });
  const globs = deeper.filter((glob) => {
    const paths = matches.of({ ...from, agent, globs: [glob] });
    return paths.every((path) => wanted.has(path)) && paths.filter((path) => left.delete(path))[0];
  });
  return left.size === 0 ? globs : undefined;
}
