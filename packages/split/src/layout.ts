/* The repository below the folder of the file that is split. Routes start at the root. */
import { posix } from "node:path";
import { isFixtureFolder } from "@lorewalk/agents/internal";
import { groupBy, isManifest, once, remembered } from "@lorewalk/core/internal";
import { singular } from "./headings.ts";
import { FRONTEND, isSource, languageOf } from "./languages.ts";
import type { Place, SplitInput } from "./types.ts";

const NAMED_MANIFEST = /(?:^|\/)(?:package\.json|Cargo\.toml|pyproject\.toml)$/;
const DEPENDENCY =
  /(?:^|[{[,])[ \t]*"?@?([a-z]{4,30})(?:\/[\w.-]{1,60}|\[[\w, -]{1,60}\])?"? ?(?:[:=] ?(?:"[~^]?\d|"catalog:|\{ version)|[<>=~]= ?\d)/gm;
/** Such a folder only holds the parts that people speak of. */
const CONTAINER =
  /^(?:src|sources?|libs?|internal|pkg|apps|packages|crates|modules|services|main)$/i;
const NOT_OWN = /(?:^|\/)(?:\.[^/]+|node_modules|dist|_*generated_*)\//;
const AUXILIARY =
  /(?:^|\/)(?:_*tests?_*|specs?|e2e|samples?|examples?|[\w-]+-tests|[\w.]+\.Tests(?:\.[\w.]+)?)\/|[._-](?:test|spec|stories)\.\w+$|\/test_[^/]*$/;
const TEST_FOLDER = /^(?:[^/]+\/)*?(?:_*tests?_*|spec|e2e|[\w.-]+[-_.]tests(?:\.[\w.]+)?)\//i;
const TEST_NAME = /[._-](?:test|spec)\.\w+$|\/test_[^/]*$/;
const DOCUMENT = /\.(?:mdx?|rst|adoc)$/;
/** Text for more of the source than this is needed in most sessions. A package may hold more. */
const MAX_SHARE = { folder: 0.5, package: 0.85 };
/** In a handful of files, a share says nothing. */
const FEW_FILES = 20;

export const isTest = (route: string): boolean => TEST_FOLDER.test(route) || TEST_NAME.test(route);

export const parentOf = (route: string): string =>
  route.slice(0, Math.max(0, route.lastIndexOf("/")));

export const isBelow = (route: string, folder: string): boolean =>
  folder === "" || route === folder || route.startsWith(`${folder}/`);

/** `folder` and those above it, the outermost first, without the root. */
const stepsTo = (folder: string): string[] =>
  folder ? [...stepsTo(parentOf(folder)), folder] : [];

export class Layout {
  readonly base: string;
  readonly files: readonly string[];
  /** The code that people here work on. */
  readonly sources: readonly string[];
  /** The folders that have an instruction file. */
  readonly guided: Set<string>;
  readonly #input: SplitInput;
  /** Files and folders. */
  readonly #byName = new Map<string, string[]>();
  /** How many sources each folder holds. */
  readonly #sizes = new Map<string, number>();
  readonly #documents = new Map<string, number>();
  readonly #packages = new Set<string>();
  readonly #own = new Map<string, boolean>();
  readonly #areas = new Map<string, string>();

  constructor(input: SplitInput, folder: string) {
    const { surveyor } = input;
    const routeOf = (path: string): string => (path === surveyor.root ? "" : surveyor.name(path));
    this.#input = input;
    this.base = routeOf(folder);
    this.files = input.listFiles().filter((route) => isBelow(route, this.base));
    const guides = input.files
      .map((path) => surveyor.file(path))
      .filter(({ known }) => known[0]?.kind === "instructions" && !known[0].personal);
    this.guided = new Set(guides.map((file) => routeOf(file.folder)));
    const sources: string[] = [];
    const note = (route: string): unknown =>
      remembered(this.#byName, posix.basename(route), () => []).push(route);
    for (const [parent, routes] of groupBy(this.files, parentOf)) {
      const code = this.isOwn(parent) ? routes.filter(isSource) : [];
      const documents = routes.filter((route) => DOCUMENT.test(route)).length;
      for (const route of code) sources.push(route);
      for (const route of routes) note(route);
      if (routes.some((route) => isManifest(posix.basename(route)))) this.#packages.add(parent);
      for (const step of stepsTo(parent)) {
        if (!this.#sizes.has(step)) note(step);
        this.#documents.set(step, (this.#documents.get(step) ?? 0) + documents);
        this.#sizes.set(step, (this.#sizes.get(step) ?? 0) + code.length);
      }
    }
    this.sources = sources;
  }

  /** It is not hidden, vendored or generated. */
  isOwn(folder: string): boolean {
    const { root } = this.#input.surveyor;
    // A folder of the source may well be about skills or templates, but not hold any.
    const plain = folder.replace(/(?<=(?:^|\/)(?:src|internal|pkg)\/)skills\b/, "x");
    return remembered(
      this.#own,
      folder,
      () => !NOT_OWN.test(`${folder}/`) && !isFixtureFolder(posix.join(root, plain), root),
    );
  }

  isFolder = (route: string): boolean => this.#sizes.has(route);

  /** The files and folders whose routes end with these segments. */
  endingWith(tail: string): string[] {
    const named = this.#byName.get(posix.basename(tail)) ?? [];
    return named.filter((route) => route === tail || route.endsWith(`/${tail}`));
  }

  shareOf(folder: string): number {
    return (this.#sizes.get(folder) ?? 0) / (this.sources.length + FEW_FILES);
  }

  /** It has source, and is not mostly documents. */
  holdsCode(folder: string): boolean {
    return (this.#sizes.get(folder) ?? 0) > (this.#documents.get(folder) ?? 0) / 2;
  }

  /** It has a tenth of the source. */
  isMajor(folder: string): boolean {
    return (this.#sizes.get(folder) ?? 0) >= Math.max(1, this.sources.length / 10);
  }

  /** The share of the product's files in each area. */
  readonly priors = once((): Map<string, number> => {
    const product = this.product();
    const areas = groupBy(product, (route) => this.areaOf(parentOf(route)));
    return new Map(
      [...areas].map(([area, own]) => [area, own.length / (product.length + FEW_FILES)]),
    );
  });

  /** The folder that has most of the tests, or else the globs for their names. */
  readonly tests = once((): Place | undefined => {
    const tests = this.sources.filter((route) => isTest(route) && languageOf(route));
    // With so few, most tests have names that are not known here.
    if (tests.length < this.sources.length / 30) return undefined;
    const most = <T>(keyOf: (route: string) => T | undefined, least: number): T[] =>
      [...groupBy(tests, keyOf)].flatMap(([key, own]) =>
        key && own.length >= least * tests.length ? [key] : [],
      );
    const folders = most((route) => TEST_FOLDER.exec(route)?.[0].slice(0, -1), 0.7);
    if (folders.some((folder) => folder.length > this.base.length)) return { folders };
    const globs = most((route) => {
      const [name] = TEST_NAME.exec(route) ?? [];
      const folder = posix.basename(TEST_FOLDER.exec(route)?.[0] ?? "");
      if (!name) return `**/${folder}/**`;
      return name.startsWith("/") ? `**/test_*${posix.extname(route)}` : `**/*${name}`;
    }, 0.02);
    return globs.length > 0 ? { globs, name: "tests" } : undefined;
  });

  /** Whether text that is moved there spares a good part of the sessions. */
  isNarrow(folder: string): boolean {
    return folder.length > this.base.length && this.shareOf(folder) <= MAX_SHARE.package;
  }

  readonly #holders = once(() => {
    const byParent = groupBy([...this.#packages], parentOf);
    return new Set([...byParent].flatMap(([parent, own]) => (own.length > 1 ? parent : [])));
  });

  /** Beside many tests, a folder can be small and still be what every session works in. */
  #holdsAll(folder: string): boolean {
    const product = this.product();
    const most = MAX_SHARE.package * (product.length + FEW_FILES);
    return (
      (this.#sizes.get(folder) ?? 0) > most &&
      product.filter((route) => isBelow(route, folder)).length > most
    );
  }

  #isArea(folder: string): boolean {
    if (this.#packages.has(folder) || AUXILIARY.test(`${posix.basename(folder)}/`))
      return this.isNarrow(folder);
    const isContainer = CONTAINER.test(posix.basename(folder)) || this.#holders().has(folder);
    return !isContainer && !this.#holdsAll(folder) && this.shareOf(folder) <= MAX_SHARE.folder;
  }

  /**
   * The package, or the like part of the repository, that `folder` is in. A text that names a file
   * is seldom about that file alone. It is the base, if there is no such part.
   */
  areaOf(folder: string): string {
    return remembered(this.#areas, folder, () => {
      const steps = stepsTo(folder).filter((step) => step.length > this.base.length);
      const own = steps.filter((step) => this.isOwn(step));
      const last = own.at(-1);
      const isSmall =
        last !== undefined && !this.#holdsAll(last) && this.shareOf(last) <= MAX_SHARE.folder;
      return own.find((step) => this.#isArea(step)) ?? (isSmall ? last : this.base);
    });
  }

  /** The area of a file or folder, or a deeper folder that has instructions of its own. */
  homeOf(route: string): string {
    const folder = this.isFolder(route) ? route : parentOf(route);
    const area = this.areaOf(folder);
    const isHome = (step: string): boolean =>
      area !== this.base && isBelow(step, area) && this.guided.has(step) && this.isOwn(step);
    return stepsTo(folder).findLast(isHome) ?? area;
  }

  readonly #manifests = once(() =>
    this.files
      .filter((route) => NAMED_MANIFEST.test(route) && this.isOwn(parentOf(route)))
      .map((route) => ({
        folder: parentOf(route),
        text: Buffer.from(this.#input.readSource(route, 2 ** 18) ?? []).toString(),
      })),
  );

  /** The folders of the packages, by the names in their manifests. */
  readonly packageNames = once(
    (): Map<string, string> =>
      new Map(
        this.#manifests().flatMap(({ folder, text }) => {
          const [, name] = /^[\s{]*"?name"?\s*[:=]\s*["']([^"']+)/m.exec(text) ?? [];
          return name ? [[name, folder]] : [];
        }),
      ),
  );

  /** The dependencies, and their scopes, whose names are one word. In lower case. */
  readonly libraries = once(
    (): Set<string> =>
      new Set(
        this.#manifests().flatMap(({ text }) =>
          [...text.toLowerCase().matchAll(DEPENDENCY)].flatMap(([, name]) => name ?? []),
        ),
      ),
  );

  /** The folders of the source, by their names in lower case and in the singular. */
  readonly folderNames = once((): Map<string, string[]> => {
    const folders = [...this.#sizes].flatMap(([folder, size]) =>
      (size > 0 || this.areaOf(folder) === folder) && this.isOwn(folder) ? folder : [],
    );
    return groupBy(folders, (folder) => singular(posix.basename(folder)));
  });

  /** Without tests and examples, which use anything. */
  readonly product = once(() => this.sources.filter((route) => !AUXILIARY.test(route)));

  /** The files of a user interface. */
  readonly components = once(() => this.product().filter((route) => FRONTEND.ending.test(route)));

  readonly byLanguage = once(() => groupBy(this.product().filter(languageOf), languageOf));
}
