import { groupBy, once } from "@lorewalk/core/internal";
import { wordsTest } from "./dating.ts";
import type { Passage } from "./question.ts";
import type { Timeline } from "./timeline.ts";

/** The documents as the head has them. Each is read once, so a line that is being typed costs nothing. */
export class CommittedTexts {
  readonly #timeline: Timeline;
  readonly #documents: () => string[];
  readonly #texts = new Map<string, { bytes: Buffer; holds(words: string): boolean }>();

  constructor(timeline: Timeline, isDocument: (path: string) => boolean) {
    this.#timeline = timeline;
    this.#documents = once(() =>
      timeline.files.filter((file) => timeline.blobAt(file, 0) && isDocument(file)),
    );
  }

  async #read(files: readonly string[]): Promise<void> {
    const unread = [...new Set(files)].filter((file) => !this.#texts.has(file));
    const byBlob = groupBy(unread, (file) => this.#timeline.blobAt(file, 0) ?? "");
    byBlob.delete("");
    await this.#timeline.log.eachBlob([...byBlob.keys()], (blob, bytes) => {
      for (const file of byBlob.get(blob) ?? [])
        this.#texts.set(file, { bytes, holds: wordsTest(bytes) });
    });
  }

  /** The file in which the head has each passage: its own, or else the one that it was taken from. */
  async homesOf<P extends Passage>(passages: readonly P[]): Promise<Map<P, string>> {
    await this.#read(passages.map(({ file }) => file));
    const homes = new Map<P, string>();
    for (const passage of passages) {
      const { file, words } = passage;
      const home = this.#texts.get(file)?.holds(words) ? file : await this.#anyWith(words);
      if (home) homes.set(passage, home);
    }
    return homes;
  }

  readonly #readAll = once(() => this.#read(this.#documents()));

  async #anyWith(words: string): Promise<string | undefined> {
    await this.#readAll();
    return this.#documents().find((file) => this.#texts.get(file)?.bytes.includes(words));
  }
}
