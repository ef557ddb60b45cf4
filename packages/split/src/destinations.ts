/* The file in which text for a place goes. The repository's own habits choose it. */
import { basename, dirname, join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { type Agent, ruleFrontMatter, rulesFolderOf } from "@lorewalk/agents/internal";
import { groupBy, once, remembered } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { isBelow, type Layout, parentOf } from "./layout.ts";
import { outlineOf } from "./outline.ts";
import { keyOf } from "./place.ts";
import { hindranceIn, isGenerated, type SourceFile } from "./sources.ts";
import type { Place, SplitInput } from "./types.ts";

export interface Destination {
  path: string;
  /** The folder that the file guides. */
  folder: string;
  /** For a rule: the files that it is for, from the root. */
  globs?: readonly string[];
  /** What a new rule starts with. */
  head?: string;
}

const commonest = <T>(items: readonly T[]): T | undefined =>
  [...groupBy(items, (item) => item)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];

const isPlain = (route: string): boolean => !/[*?[\]{}(),!\\\s]/.test(route);

export class Destinations {
  readonly #input: SplitInput;
  readonly #layout: Layout;
  readonly #source: SourceFile;
  readonly #known = new Map<string, Destination | undefined>();
  readonly #rules = new Map<string, Destination | undefined>();
  /** The names of the rules that are planned. */
  readonly #stems = new Set<string>();
  /** As a sentence to add, once a rule could not be made. */
  whyNoRule = "";

  constructor(input: SplitInput, layout: Layout, source: SourceFile) {
    this.#input = input;
    this.#layout = layout;
    this.#source = source;
  }

  /** The files that people wrote themselves, of one kind. */
  #written(kind: "instructions" | "rule") {
    const { surveyor, files } = this.#input;
    return files
      .map((path) => surveyor.file(path))
      .filter(
        ({ known: [own] }) => own?.kind === kind && own.owner && !own.personal && !own.special,
      )
      .filter(({ path }) => {
        const file = readText(surveyor.source, path);
        const isPointer = file.ok && /^\s*(?:#.*\s+)?(?:@|See )\S+\s*$/.test(file.text);
        return file.ok && file.realPath === path && !isPointer && !isGenerated(file.text);
      });
  }

  /** Those in use that read an agent's rules. */
  #readersOf(agent: Agent): AgentId[] {
    const { surveyor, agents } = this.#input;
    const { folder = "", ending = "" } = rulesFolderOf(agent) ?? {};
    const { known } = surveyor.file(join(surveyor.root, folder, `any${ending}`));
    return agents.filter((id) => known.some((one) => one.agents.includes(id)));
  }

  /** Whether a rule of `other` serves both, while a third agent would get a rule of `one` and its copy. */
  #sparesRepeat(other: Agent, one: Agent): boolean {
    const [own, theirs] = [this.#readersOf(one), this.#readersOf(other)];
    const isThird = (id: AgentId): boolean => id !== one.id && theirs.includes(id);
    return theirs.includes(one.id) && !own.includes(other.id) && own.some(isThird);
  }

  readonly #habits = once(() => {
    const { surveyor, agents } = this.#input;
    const { catalog } = surveyor;
    const { path, folder } = this.#source;
    const nested = this.#written("instructions").filter(
      (file) => file.folder !== folder && this.#layout.isOwn(surveyor.name(file.folder)),
    );
    const rules = this.#written("rule").flatMap(({ known }) => known[0]?.owner ?? []);
    const owner = surveyor.file(path).known[0]?.owner;
    const names = [path, ...nested.map((file) => file.path)].map((own) => basename(own));
    const name = commonest(names.filter((own) => catalog.guides.includes(own)));
    const writers = [commonest(rules), owner, ...this.#source.agents]
      .flatMap((id) => (id && agents.includes(id) ? catalog.agent(id) : []))
      .filter((agent) => agent.scoping?.writes && rulesFolderOf(agent));
    const writer = writers.find((one) => !writers.some((other) => this.#sparesRepeat(other, one)));
    const [first = ""] = this.#source.agents;
    return {
      nested,
      writer,
      name: name ?? catalog.agent(first).files[0]?.name ?? "",
      prefersRules: nested.length === 0 && (rules.length > 0 || name === undefined),
    };
  });

  /** Why text cannot be added at `path`, to follow its name. */
  obstacleAt(folder: string, path: string): string | undefined {
    const { source } = this.#input.surveyor;
    const obstacle = this.#input.obstacle(folder, path);
    if (obstacle || !source.lstat(path)) return obstacle;
    const file = readText(source, path);
    if (!file.ok) return file.reason;
    if (file.realPath !== path) return "is a link";
    return isGenerated(file.text) ? "is generated" : hindranceIn(file, outlineOf(file))?.reason;
  }

  /** Why one folder's file cannot take text, with the file's name. */
  obstacleFor(place: Place): string | undefined {
    const [only, second] = "folders" in place ? place.folders : [];
    if (!only || second) return undefined;
    const { folder, path } = this.inFolder(only);
    const obstacle = this.obstacleAt(folder, path);
    return obstacle && `${this.#input.surveyor.name(path)} ${obstacle}`;
  }

  /** The folder's own instruction file, which may not be there yet. */
  inFolder(route: string): Destination {
    const { nested, name } = this.#habits();
    const folder = join(this.#input.surveyor.root, route);
    const own = nested.filter((file) => file.folder === folder).map(({ path }) => path);
    const likely = [basename(this.#source.path), name].map((one) => join(folder, one));
    const main = own.filter((path) => path === join(folder, basename(path)));
    const path = likely.find((one) => own.includes(one)) ?? main[0] ?? own[0];
    return { folder, path: path ?? join(folder, name) };
  }

  /** A rule of the agent whose rules the repository has most of, if any in use has rules. */
  asRule(globs: readonly string[], stem: string): Destination | undefined {
    const { surveyor, files } = this.#input;
    const writer = this.#habits().writer as Agent;
    const place = writer && rulesFolderOf(writer);
    if (!place) return undefined;
    const slug =
      stem
        .toLowerCase()
        .replace(/[^\p{L}\d]+/gu, "-")
        .replace(/^-|-$/g, "") || "scoped";
    // The copies for other agents have the same name, so no agent's rule may have it.
    const isTaken = (name: string): boolean =>
      this.#stems.has(name) || files.some((path) => basename(path).startsWith(`${name}.`));
    let name = slug;
    for (let count = 2; isTaken(name); count++) name = `${slug}-${count}`;
    this.#stems.add(name);
    const path = join(surveyor.root, place.folder, name + place.ending);
    return { path, folder: surveyor.root, globs, head: ruleFrontMatter(writer, globs) };
  }

  #usable(one: Destination | undefined): Destination | undefined {
    const obstacle = one && this.obstacleAt(one.folder, one.path);
    if (obstacle && one.globs)
      this.whyNoRule = ` No rule can take it, since ${this.#input.surveyor.name(dirname(one.path))} ${obstacle}.`;
    return obstacle ? undefined : one;
  }

  /** The one rule for these folders, if there can be one. */
  ruleFor(folders: readonly string[]): Destination | undefined {
    const globs = folders.map((folder) => `${folder}/**`);
    const stem = [...new Set(folders.map((folder) => basename(folder)))].join("-");
    return remembered(this.#rules, keyOf({ folders }), () =>
      folders.every(isPlain) ? this.#usable(this.asRule(globs, stem)) : undefined,
    );
  }

  /** A new rule for the same files as `full`. */
  another({ path, folder, globs }: Destination): Destination | undefined {
    const route = this.#input.surveyor.name(folder);
    if (globs) return this.#usable(this.asRule(globs, basename(path).replace(/(?:-\d+)?\..*/, "")));
    return isPlain(route) ? this.#usable(this.asRule([`${route}/**`], basename(route))) : undefined;
  }

  #choose(place: Place): Destination | undefined {
    const { base } = this.#layout;
    if ("globs" in place) {
      const globs = place.globs.map((glob) => (base ? `${base}/${glob}` : glob));
      const stem = place.name ?? (place.globs[0] ?? "").replace(/.*\*/, "");
      return this.#usable(this.asRule(globs, stem));
    }
    const asRule = () => this.ruleFor(place.folders);
    const [only = "", second] = place.folders;
    if (second) return asRule();
    const inFolder = () => this.#usable(this.inFolder(only));
    return this.#habits().prefersRules ? (asRule() ?? inFolder()) : (inFolder() ?? asRule());
  }

  #of = (place: Place): Destination | undefined =>
    remembered(this.#known, keyOf(place), () => this.#choose(place));

  /** Where several folders can have no rule, the `main` one will do, or else the one around them. */
  of(place: Place, main?: Place): Destination | undefined {
    const found = this.#of(place) ?? (main && this.#of(main));
    if (found || "globs" in place) return found;
    let [common = ""] = place.folders;
    while (!place.folders.every((folder) => isBelow(folder, common))) common = parentOf(common);
    return this.#layout.isNarrow(common) ? this.#of({ folders: [common] }) : undefined;
  }
}
