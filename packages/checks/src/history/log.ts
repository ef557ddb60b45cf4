import type { GitRun, StartOptions } from "@lorewalk/source/internal";
import { BlobProcess, type VisitBlob } from "./blobs.ts";

export type Git = (args: readonly string[], options?: StartOptions) => Promise<GitRun>;

/** How many processes read blobs side by side. */
export const PROCESSES = 2;
/** Another one is started for a batch that would wait behind this many blobs. */
export const LONG_BATCH = 200;

/** Git, for questions about one commit and those before it. */
export class Log {
  readonly head: string;
  /** Why git could not answer, if it once could not. */
  failure: string | undefined;
  /** Starts git, and gives a function that ends it and takes what it has printed. */
  readonly startAhead: ((args: readonly string[]) => () => Buffer) | undefined;
  readonly #git: Git;
  readonly #readers: BlobProcess[] = [];

  constructor(git: Git, head: string, startAhead?: Log["startAhead"]) {
    this.startAhead = startAhead;
    this.#git = git;
    this.head = head;
  }

  async run(...call: Parameters<Git>): Promise<string> {
    const answer = await this.#git(...call);
    if (!answer.ok) this.failure ??= answer.reason;
    return answer.ok ? String(answer.stdout) : "";
  }

  /** Visits the blobs that are here, in their order. Git goes on running until `rest`. */
  async eachBlob(blobs: readonly string[], visit: VisitBlob): Promise<void> {
    if (blobs.length === 0) return;
    let [reader] = this.#readers.sort((a, b) => a.load - b.load);
    if (!reader || (reader.load >= LONG_BATCH && this.#readers.length < PROCESSES)) {
      reader = new BlobProcess((input, onOutput) =>
        this.run(["cat-file", "--batch"], { input, onOutput }),
      );
      this.#readers.push(reader);
    }
    await reader.read(blobs, visit);
  }

  /** Lets the processes end. A later question starts new ones. */
  rest(): void {
    for (const reader of this.#readers.splice(0)) reader.end();
  }

  /** What `read` makes of each blob that is here. */
  async readBlobs<T>(
    blobs: Iterable<string>,
    read: (bytes: Buffer, blob: string) => T,
  ): Promise<Map<string, T>> {
    const values = new Map<string, T>();
    await this.eachBlob([...new Set(blobs)], (blob, bytes) => values.set(blob, read(bytes, blob)));
    return values;
  }
}
