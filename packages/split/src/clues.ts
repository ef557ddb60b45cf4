/* What a line names, and where the repository has it. */
import { posix } from "node:path";
import { groupBy, remembered } from "@lorewalk/core/internal";
import { codeSpansIn, type Line } from "@lorewalk/syntax/markdown";
import { folderNamesFor, isCommon, titleOf, wordsOf } from "./headings.ts";
import { FRONTEND, LANGUAGES, type Language } from "./languages.ts";
import { isBelow, isTest, type Layout, parentOf } from "./layout.ts";
import { isShell } from "./shapes.ts";
import type { SplitEvidence } from "./types.ts";

export interface Clue extends SplitEvidence {
  weight: number;
  /** How it is spread over folders. The shares add up to 1, and the base's says "everywhere". */
  homes: ReadonlyMap<string, number>;
  /** For a type of file: the globs that match it. */
  globs?: readonly string[];
  /** A test counts only in a text on tests, and an import not at all. A library can name a place. */
  role?: "test" | "import" | "library";
}

const WEIGHTS = {
  path: 3,
  tail: 2,
  /** Such as the manifest, which any text may have to name. */
  rootFile: 1,
  package: 2,
  symbol: 1,
  example: 0.5,
  term: 0.5,
  name: 2,
  commonName: 0.75,
  type: 1,
  confinedCode: 2,
};
/** What a heading names is the subject. What the text names may be an example. */
const IN_HEADING = 2;

const WORD = /[\p{L}\p{N}_@.*/{}<>[\]~-]{2,200}/gu;
const SYMBOL = /\b(?=\w{5,80}\b)(?:[A-Za-z][a-z\d]+[A-Z_]|[A-Z]{2,}[a-z_])\w+/g;
/** A command that is run in a folder, or for one package. */
const RUN_IN =
  /(?:\bcd|\s-C|--(?:cwd|dir|directory|prefix|filter|package)|\s-[pwF]|\bworkspace)[ =]+["']?([\w@./-]+)/g;
const IMPORTS = /^\s*(?:import|from|use) |\brequire\(/;
const FOR_EXAMPLE = /\b(?:e\.g\.|for example|for instance|such as|like)[ ,][^)]{0,120}/gi;
/** A file of data that a text cites is its source, not its subject. */
const CITED = /\b(?:see|per|cf\.)[ :]+(?:also )?`[^`]+\.(?:ya?ml|json|toml)`/gi;
/** Documents are pointed at, and scripts are run, from anywhere. */
const REFERENCE = /\.(?:mdx?|rst|txt|sh)$|^(?:docs?|scripts?|bin)(?:\/|$)/;
const EXAMPLE = /(?:^|\/)(?:examples?|samples?|demos?)\//;
/** A language with more of the source than this is the repository's own. */
const MAIN_LANGUAGE = 0.75;

/** The compound names in a line's code, which a search of the source can tell apart. */
export function symbolsIn({ text, kind }: Line): string[] {
  if (kind === "other") return [];
  const code = kind === "code" ? [text] : codeSpansIn(text).map((span) => span.text);
  return code.flatMap((piece) => piece.replace(/\S*\w\/\w\S*/g, "").match(SYMBOL) ?? []);
}

/** The words that may be the names of things: a heading's, and those with a capital or in code. */
export function termsIn({ text, kind, isHeading }: Line): string[] {
  if (kind !== "prose") return [];
  return (
    text.match(
      isHeading
        ? /\b[a-z]{4,30}\b/gi
        : /(?<=[\w,] |\()[A-Z][A-Za-z]{3,30}\b|(?<=`)[A-Za-z]{4,30}(?=`|\()/g,
    ) ?? []
  );
}

export class Clues {
  readonly #layout: Layout;
  readonly #symbols: ReadonlyMap<string, string[]>;
  readonly #known = new Map<string, Clue[]>();
  readonly #spreads = new WeakMap<readonly string[], Clue["homes"]>();

  constructor(layout: Layout, symbols: ReadonlyMap<string, string[]>) {
    this.#layout = layout;
    this.#symbols = symbols;
  }

  #spread(routes: readonly string[]): Clue["homes"] {
    return remembered(this.#spreads, routes, () => {
      const homes = groupBy(routes, (route) => this.#layout.homeOf(route));
      return new Map([...homes].map(([home, own]) => [home, own.length / routes.length]));
    });
  }

  #clue(kind: Clue["kind"], text: string, weight: number, routes: readonly string[]): Clue[] {
    return routes.length > 0 ? [{ kind, text, weight, homes: this.#spread(routes) }] : [];
  }

  /** The largest share that one area has. */
  #peakOf(homes: Clue["homes"]): number {
    const byArea = groupBy([...homes], ([home]) => this.#layout.areaOf(home));
    return Math.max(
      ...[...byArea.values()].map((own) => own.reduce((sum, [, part]) => sum + part, 0)),
    );
  }

  /** A name counts as far as it is more common in an area than the area's size explains. */
  #symbol(name: string, weight: number): Clue[] {
    const layout = this.#layout;
    return this.#clue("symbol", name, weight, this.#symbols.get(name) ?? []).map((clue) => {
      const byArea = groupBy([...clue.homes], ([home]) => layout.areaOf(home));
      const lifted = [...byArea].flatMap(([area, homes]) => {
        const share = homes.reduce((sum, [, part]) => sum + part, 0);
        const prior = area === layout.base ? 0 : (layout.priors().get(area) ?? 0);
        const lift = Math.max(0, share - prior) / (1 - prior) / share;
        return homes.map(([home, part]) => [home, part * lift] as const);
      });
      const kept = lifted.reduce((sum, [, part]) => sum + part, 0);
      const homes = new Map(lifted.map(([home, part]) => [home, part / (kept || 1)]));
      return { ...clue, weight: weight * kept * Math.sqrt(this.#peakOf(clue.homes)), homes };
    });
  }

  /** A plain word tells only if nearly all the files that have it are in one area. */
  #term(word: string): Clue[] {
    const files = this.#symbols.get(word.toLowerCase()) ?? [];
    const isLibrary = !isCommon(word) && this.#layout.libraries().has(word.toLowerCase());
    const clues = files.length < 3 ? [] : this.#symbol(word.toLowerCase(), 1);
    return clues.flatMap((clue) => {
      const [home = ""] = [...clue.homes].sort((a, b) => b[1] - a[1])[0] ?? [];
      const chance = (this.#layout.priors().get(this.#layout.areaOf(home)) ?? 0) ** files.length;
      return clue.weight >= 0.8 && chance < 0.01
        ? {
            ...clue,
            text: word,
            ...(isLibrary
              ? { weight: WEIGHTS.symbol, role: "library" as const }
              : { weight: WEIGHTS.term }),
          }
        : [];
    });
  }

  #path(word: string, isHeading: boolean): Clue[] {
    const layout = this.#layout;
    const written = word.replace(/^(?:\.{1,2}\/|@\/|@|\/|\*\*\/)+/, "");
    const route = written.replace(/\/?[^/]*[*{<[].*/, "").replace(/\/$/, "");
    if (!route || (REFERENCE.test(route) && !isHeading && !/\/.+\/.+\.md$/.test(route))) return [];
    const rooted = [posix.join(layout.base, route), route].find((one) =>
      layout.endingWith(one).includes(one),
    );
    const found = (weight: number, routes: readonly string[]): Clue[] =>
      this.#clue("path", word.replace(/^\.\//, ""), weight, routes).map((clue) =>
        routes.every((one) => isTest(`${one}${layout.isFolder(one) ? "/" : ""}`))
          ? { ...clue, role: "test" }
          : clue,
      );
    if (rooted)
      return found(layout.homeOf(rooted) === layout.base ? WEIGHTS.rootFile : WEIGHTS.path, [
        rooted,
      ]);
    const ends = layout.endingWith(route).filter((one) => layout.isOwn(parentOf(one)));
    // `/orders` is an address.
    if (word.startsWith("/") && !route.includes("/")) return [];
    // A name that only examples have, such as a settings file's, is one that users write.
    if (!route.includes("/") && ends.length > 0 && ends.every((one) => EXAMPLE.test(one)))
      return [];
    if (ends.length > 0) return found(WEIGHTS.tail, ends);
    // A file that is yet to be written, in a folder that is there.
    const above = parentOf(route);
    return above.includes("/") || layout.isFolder(above)
      ? this.#path(above, isHeading).map((clue) => ({ ...clue, text: word, weight: WEIGHTS.tail }))
      : [];
  }

  /** The repository's main language is everywhere, and has no globs. */
  #type(text: string, routes: readonly string[], globs?: readonly string[]): Clue[] {
    const layout = this.#layout;
    const isMain =
      routes.length >
      Math.min(layout.sources.length * MAIN_LANGUAGE, layout.product().length * 0.9);
    const clues = this.#clue("file-type", text, WEIGHTS.type, routes);
    return clues.map((clue) =>
      isMain ? { ...clue, weight: 0.01, homes: new Map([[layout.base, 1]]) } : { ...clue, globs },
    );
  }

  #language(language: Language, text: string): Clue[] {
    const routes = this.#layout.byLanguage().get(language) ?? [];
    const used = language.extensions.filter((one) => routes.some((own) => own.endsWith(`.${one}`)));
    return this.#type(
      text,
      routes,
      used.map((one) => `**/*.${one}`),
    );
  }

  #word(word: string, isCode: boolean, isHeading: boolean): Clue[] {
    const layout = this.#layout;
    const [, ending] = /^(?:\*\*\/)?(?:\*(?=\.)|(?=\.\w+\.))((?:\.\w+)+)$/.exec(word) ?? [];
    if (ending) {
      const routes = layout.files.filter((route) => route.endsWith(ending));
      return this.#type(word, routes, [`**/*${ending}`]);
    }
    const name = /^@[^/]+\/[^/]+/.exec(word)?.[0] ?? word;
    const folder = (isCode || /[-_@]/.test(name)) && layout.packageNames().get(name);
    if (folder && !isCommon(name)) return this.#clue("package", name, WEIGHTS.package, [folder]);
    if (/\/|\w\.[a-z]\w{0,7}$/.test(word)) return this.#path(word, isHeading);
    const isName = isCode || (/\w[-_]\w/.test(word) && layout.isFolder(word));
    return isName && isHeading && !word.startsWith("@") ? this.#path(word, isHeading) : [];
  }

  /** The folders that a heading, or an item's label, calls by name. The highest of each name counts. */
  #names(title: string): Clue[] {
    const layout = this.#layout;
    const words = wordsOf(title);
    const pairs = words.slice(1).map((word, i) => `${words[i]} ${word}`);
    return [...pairs, ...words].flatMap((word) => {
      const [named = [], ...others] = folderNamesFor(word).map(
        (name) => layout.folderNames().get(name) ?? [],
      );
      const weight = isCommon(word) ? WEIGHTS.commonName : WEIGHTS.name;
      const isHome = (folder: string): boolean => layout.homeOf(folder) === folder;
      const aliased = others.flat().filter((folder) => isHome(folder) && layout.isMajor(folder));
      const areas = named.some(isHome) ? named.filter(isHome) : aliased.slice(0, 1);
      const near = named.filter(
        (folder) => isBelow(folder, layout.base) && layout.homeOf(folder) === parentOf(folder),
      );
      return areas.length > 0
        ? this.#clue("folder-name", word, weight, areas)
        : this.#clue("folder-name", word, weight / 4, near);
    });
  }

  #find(line: Line): Clue[] {
    const layout = this.#layout;
    const { kind, isHeading, fence } = line;
    if (kind === "other") {
      const isOpening = fence?.line === line.number;
      const language = isOpening && LANGUAGES.find(({ name }) => name.test(fence.language));
      const clues = language ? this.#language(language, fence.language) : [];
      // Code in a language that only one area has is that area's.
      const isConfined = ({ homes, globs }: Clue): boolean =>
        globs !== undefined && this.#peakOf(homes) >= 0.9;
      return clues.map((clue) =>
        isConfined(clue) ? { ...clue, weight: WEIGHTS.confinedCode } : clue,
      );
    }
    const text = line.text.replace(/\b\w+:\/\/\S+/g, "");
    const code = kind === "code" ? [text] : codeSpansIn(text).map((span) => span.text);
    const spans = new Set(kind === "code" ? [] : code);
    const targets = code.flatMap((piece) => [...piece.matchAll(RUN_IN)]);
    const commands = targets.flatMap(([whole, target = ""]) => {
      const folder = this.#layout.packageNames().get(target);
      const found = folder
        ? this.#clue("command", "", WEIGHTS.path, [folder])
        : this.#path(target, false);
      return found.map((clue): Clue => ({ ...clue, kind: "command", text: whole.trim() }));
    });
    const words = (text.replaceAll("](", " ").match(WORD) ?? [])
      .map((word) =>
        word.replace(
          /^(?:\*\*(?!\/)|[[<-])+|(?:(?<!\/)\*\*|\.|(?<!\/\[[^\]]*)\]|(?<!\/<[^>]*)>)+$/g,
          "",
        ),
      )
      .filter((word) => !targets.some(([, target]) => target === word))
      .flatMap((word) => this.#word(word, spans.has(word), isHeading));
    const weight = kind === "code" ? WEIGHTS.example : WEIGHTS.symbol;
    const symbols = [
      ...symbolsIn(line).flatMap((name) => this.#symbol(name, weight)),
      ...termsIn(line).flatMap((word) => this.#term(word)),
    ];
    const label = /^\s*(?:[-*+] +)?\*\*((?:[^*`\s]+ ){0,3}[^*`\s]+)\*\*/.exec(text)?.[1];
    const title = isHeading ? titleOf(line.heading) : kind === "prose" && label;
    const languages = LANGUAGES.flatMap((language) => {
      const [name] = (title && language.name.exec(title)) || [];
      return name && name !== "go" ? this.#language(language, name) : [];
    });
    const [frontend] = (title && FRONTEND.name.exec(title)) || [];
    if (frontend) languages.push(...this.#type(frontend, layout.components()));
    const everywhere = new Map([[layout.base, 1]]);
    const asides = [FOR_EXAMPLE, CITED].flatMap((aside) => text.match(aside) ?? []).join(" ");
    // A folder without code holds what a text refers to, unless a heading says that it is the subject.
    const isSubject = ({ homes }: Clue): boolean =>
      isHeading || [...homes.keys()].some((home) => home === layout.base || layout.holdsCode(home));
    const named = words.filter(isSubject).map((clue) => {
      if (clue.kind === "package" && IMPORTS.test(text))
        return { ...clue, text, role: "import" as const };
      const isExample =
        kind === "code" ||
        asides.includes(clue.text) ||
        (!isHeading && /\bdocs?\/.*\.mdx?$/.test(clue.text));
      return isExample ? { ...clue, weight: clue.weight / 3 } : clue;
    });
    // A command that names no place is run from here.
    const isPlain = isShell(line) && /^\s*[a-z.$]/.test(text);
    if (isPlain && commands.length + words.length === 0)
      return [
        {
          kind: "command",
          text,
          weight: WEIGHTS.example,
          homes: everywhere,
        },
      ];
    const clues = [...commands, ...named, ...symbols, ...(title ? this.#names(title) : [])];
    return [...clues, ...languages].map((clue) =>
      isHeading ? { ...clue, weight: clue.weight * IN_HEADING } : clue,
    );
  }

  /** Each thing counts once, however often it is named. */
  in(lines: readonly Line[]): Clue[] {
    const clues = new Map<string, Clue>();
    for (const line of lines) {
      const key = `${line.kind} ${line.isHeading} ${line.text}`;
      for (const clue of remembered(this.#known, key, () => this.#find(line))) {
        // A folder's name says what a part is about, and little about the whole.
        const isAside = clue.kind === "folder-name" && line !== lines[0];
        const weight = isAside ? Math.min(clue.weight, WEIGHTS.symbol) : clue.weight;
        if (weight > (clues.get(clue.text)?.weight ?? 0)) clues.set(clue.text, { ...clue, weight });
      }
    }
    return [...clues.values()];
  }
}
