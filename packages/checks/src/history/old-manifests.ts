/* What manifests and task files said at earlier commits. */
import { decodeText } from "@lorewalk/core";
import { remembered } from "@lorewalk/core/internal";
import { folderOf, isManifest, manifestsFor, pinsIn, readManifest } from "../manifests/index.ts";
import type { Manifest, Pin } from "../manifests/manifest.ts";
import { targetsIn } from "../stale/targets.ts";
import type { Answers, LossQuestion, PinQuestion, TargetQuestion } from "./question.ts";
import type { Timeline } from "./timeline.ts";

type At<Q> = { question: Q; age: number };
type OldFile = { path: string; blob: string };

const withoutVersions = (text: string): string[] =>
  text.replace(/(?<![\w./-])v?\d+(?:\.\d+)+|,(?=\r?$)/gm, "").split("\n");

export class OldManifests {
  readonly #timeline: Timeline;
  readonly #texts = new Map<string, string>();
  readonly #read = new Map<string, Manifest>();
  readonly #lines = new Map<string, Set<string>>();
  readonly #shrunk = new Map<string, boolean>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  async #load(files: readonly OldFile[]): Promise<void> {
    const blobs = new Set(files.map(({ blob }) => blob).filter((blob) => !this.#texts.has(blob)));
    await this.#timeline.log.eachBlob([...blobs], (blob, bytes) =>
      this.#texts.set(blob, decodeText(bytes).text),
    );
  }

  #filesAt(paths: readonly string[], age: number): OldFile[] {
    return paths.flatMap((path) => {
      const blob = this.#timeline.blobAt(path, age);
      return blob ? { path, blob } : [];
    });
  }

  /** Gives the manifests for a folder at an age. */
  #finder(): (folder: string, age: number) => OldFile[] {
    const all = this.#timeline.files.filter(isManifest);
    const [known, byAge] = [new Map<string, OldFile[]>(), new Map<number, string[]>()];
    const folders = new Map<string, string>();
    const allAt = (age: number): string[] =>
      remembered(byAge, age, () => all.filter((path) => this.#timeline.blobAt(path, age)));
    // Most commits have the same manifests as the one before.
    const chosen = new Map<string, string[]>();
    return (folder, age) =>
      remembered(known, `${age} ${folder}`, () => {
        const near = allAt(age).filter(
          (path) =>
            path.startsWith(folder) || folder.startsWith(remembered(folders, path, folderOf)),
        );
        const paths = remembered(chosen, `${folder}\0${near}`, () => manifestsFor(folder, near));
        return this.#filesAt(paths, age);
      });
  }

  #manifestOf({ path, blob }: OldFile): Manifest {
    return remembered(this.#read, `${blob} ${path}`, () =>
      readManifest(path, this.#texts.get(blob) ?? ""),
    );
  }

  async pins(asked: readonly At<PinQuestion>[]): Promise<Answers["pin"][]> {
    if (asked.length === 0) return [];
    const find = this.#finder();
    await this.#load(asked.flatMap(({ question, age }) => find(question.folder, age)));
    return asked.map(({ question: { folder, keys }, age }) => {
      const manifests = find(folder, age).map((file) => this.#manifestOf(file));
      const pins: Pin[] = pinsIn(manifests, keys);
      return { pins, written: this.#timeline.commits[age] as string };
    });
  }

  /** The dependencies that a folder had at some commit to its document, and lacks at the head. */
  async lostDependencies(questions: readonly LossQuestion[]): Promise<string[][]> {
    const ages = questions.map(({ file }) => this.#timeline.lifeOf(file).map(({ age }) => age));
    if (!ages.some(({ length }) => length > 0)) return ages.map(() => []);
    const find = this.#finder();
    const files = questions.map(({ folder }, i) => {
      const now = find(folder, 0);
      const kept = new Set(now.map(({ blob }) => blob));
      const old = ages[i]
        ?.flatMap((age) => find(folder, age))
        .filter(({ blob }) => !kept.has(blob));
      return { old: old ?? [], now: old?.length ? now : [] };
    });
    await this.#load(files.flatMap(({ old, now }) => [...old, ...now]));
    const namesIn = (some: readonly OldFile[]): Set<string> => {
      const names = new Set<string>();
      for (const { pins } of new Set(some.map((file) => this.#manifestOf(file))))
        for (const { name, isRuntime } of pins) if (!isRuntime) names.add(name);
      return names;
    };
    return files.map(({ old, now }) => {
      const present = new Map(now.map(({ path, blob }) => [path, blob]));
      const shrunk = old.filter(({ path, blob }) => this.#hasMore(blob, present.get(path)));
      const kept = namesIn(shrunk.length > 0 ? now : []);
      return [...namesIn(shrunk)].filter((name) => !kept.has(name));
    });
  }

  /** Most old manifests only lack lines or have other versions, and need no parsing. */
  #hasMore(blob: string, present = ""): boolean {
    const linesOf = (one: string): Set<string> =>
      remembered(this.#lines, one, () => new Set(withoutVersions(this.#texts.get(one) ?? "")));
    return remembered(this.#shrunk, blob + present, () => {
      const kept = linesOf(present);
      return withoutVersions(this.#texts.get(blob) ?? "").some((line) => !kept.has(line));
    });
  }

  async targets(asked: readonly At<TargetQuestion>[]): Promise<(Answers["target"] | undefined)[]> {
    const files = asked.map(({ question, age }) => this.#filesAt(question.in, age));
    await this.#load(files.flat());
    return asked.map(({ question, age }, i) => {
      const home = files[i]?.find(({ path, blob }) =>
        targetsIn(path, this.#texts.get(blob) ?? "").names.includes(question.name),
      );
      return home && { path: home.path, written: this.#timeline.commits[age] as string };
    });
  }
}
