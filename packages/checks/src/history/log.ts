import type { GitRun } from "@lorewalk/source/internal";

export type Git = (
  args: readonly string[],
  options?: { input?: string; onOutput?: (chunk: Buffer) => unknown },
) => Promise<GitRun>;

type Visit = (blob: string, bytes: Buffer) => void;

/** Takes the output of `git cat-file --batch` piece by piece, so that one blob is held at a time. */
function blobReader(visit: Visit): (chunk: Buffer) => void {
  let held: Buffer[] = [];
  let [length, needed] = [0, 0];
  return (chunk) => {
    held.push(chunk);
    length += chunk.length;
    if (length < needed) return;
    const bytes = held.length > 1 ? Buffer.concat(held) : chunk;
    let at = 0;
    needed = 0;
    for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, at)) {
      // A blob that is not here has no size.
      const [blob = "", , size] = bytes.toString("latin1", at, end).split(" ");
      const next = end + 1 + (size === undefined ? 0 : Number(size) + 1);
      if (next > bytes.length) {
        needed = next - at;
        break;
      }
      if (size !== undefined) visit(blob, bytes.subarray(end + 1, next - 1));
      at = next;
    }
    held = at < bytes.length ? [bytes.subarray(at)] : [];
    length = bytes.length - at;
  };
}

/** Git, for questions about one commit and those before it. */
export class Log {
  readonly head: string;
  /** Why git could not answer, if it once could not. */
  failure: string | undefined;
  /** Starts git, and gives a function that ends it and takes what it has printed. */
  readonly startAhead: ((args: readonly string[]) => () => Buffer) | undefined;
  readonly #git: Git;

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

  /** Visits the blobs that are here, in their order. */
  async eachBlob(blobs: readonly string[], visit: Visit): Promise<void> {
    if (blobs.length === 0) return;
    const input = `${blobs.join("\n")}\n`;
    await this.run(["cat-file", "--batch", "--buffer"], { input, onOutput: blobReader(visit) });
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
