import { PassThrough } from "node:stream";

export type VisitBlob = (blob: string, bytes: Buffer) => void;

/** Takes the output of `git cat-file --batch` piece by piece, so that one blob is held at a time. */
function batchReader(visit: (blob: string, bytes?: Buffer) => void): (chunk: Buffer) => void {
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
      visit(blob, size === undefined ? undefined : bytes.subarray(end + 1, next - 1));
      at = next;
    }
    held = at < bytes.length ? [bytes.subarray(at)] : [];
    length = bytes.length - at;
  };
}

type Start = (input: PassThrough, onOutput: (chunk: Buffer) => void) => Promise<unknown>;

/** One `git cat-file --batch` for batch after batch: starting a process costs more than most do. */
export class BlobProcess {
  readonly #input = new PassThrough();
  readonly #batches: { left: number; visit: VisitBlob; done(): void }[] = [];
  readonly #ended: Promise<unknown>;

  constructor(start: Start) {
    const take = (blob: string, bytes?: Buffer): void => {
      const [batch] = this.#batches;
      if (bytes) batch?.visit(blob, bytes);
      if (batch && --batch.left === 0) this.#batches.shift()?.done();
    };
    this.#ended = start(this.#input, batchReader(take));
  }

  /** How many blobs it has yet to give. */
  get load(): number {
    return this.#batches.reduce((sum, { left }) => sum + left, 0);
  }

  /** Settles when each blob has been answered, or git has failed. */
  async read(blobs: readonly string[], visit: VisitBlob): Promise<void> {
    const answered = new Promise<void>((done) => {
      this.#batches.push({ left: blobs.length, visit, done });
    });
    this.#input.write(`${blobs.join("\n")}\n`);
    await Promise.race([answered, this.#ended]);
  }

  /** Git ends once it has given what was asked. */
  end(): void {
    this.#input.end();
  }
}
