import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { decodeText, UsageError } from "@lorewalk/core";
import { describeError } from "@lorewalk/source/internal";

export interface Line {
  /** Absent if the line is too long to hold, or is not valid text. */
  text: string | undefined;
  /** Byte offsets. `end` is past the line end. */
  start: number;
  end: number;
  /** False for a last line with no line end, which may be half written. */
  complete: boolean;
}

export const MAX_LINE_BYTES = 8 * 1024 * 1024;
const MAX_BYTES = 2 * 1024 ** 3;
const CHUNK_BYTES = 256 * 1024;
const MARK_BYTES = 256;

/** A transcript, read a line at a time from any offset, in constant memory. */
export class TranscriptFile {
  readonly path: string;
  readonly size: number;
  readonly modified: number;
  readonly isJson: boolean;
  readonly #descriptor: number;
  /** The byte order mark to decode a line with, and the line end in that encoding. */
  readonly #bom: Buffer;
  readonly #newline: Buffer;

  constructor(path: string) {
    try {
      this.#descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    } catch (error) {
      throw new UsageError(`Cannot read the transcript ${path}: ${describeError(error)}.`);
    }
    const stats = fstatSync(this.#descriptor);
    this.path = path;
    this.size = stats.size;
    this.modified = stats.mtimeMs;
    if (!stats.isFile()) this.#refuse("is not a regular file");
    if (stats.size > MAX_BYTES) this.#refuse(`is over the limit of ${MAX_BYTES} bytes`);
    const head = decodeText(this.#bytes(0, 4096));
    if (head.binary) this.#refuse("is not text");
    this.isJson = /^\s*\{\s*(?:"|$)/.test(head.text) || /\.(?:jsonl|ndjson)$/i.test(path);
    const end = head.newline === "\r" ? 13 : 10;
    const wide = { "utf-16le": [0xff, 0xfe, end, 0], "utf-16be": [0xfe, 0xff, 0, end] };
    const marks = head.encoding in wide ? wide[head.encoding as keyof typeof wide] : undefined;
    this.#bom = Buffer.from(marks?.slice(0, 2) ?? []);
    this.#newline = Buffer.from(marks?.slice(2) ?? [end]);
  }

  #refuse(reason: string): never {
    this.close();
    throw new UsageError(`The transcript ${this.path} ${reason}.`);
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #bytes(start: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(this.#descriptor, buffer, 0, length, start));
  }

  /** The first and last bytes before `offset`. They change if the log is replaced, not if it grows. */
  endsAt(offset: number): Buffer {
    const length = Math.min(offset, MARK_BYTES);
    return Buffer.concat([this.#bytes(0, length), this.#bytes(offset - length, length)]);
  }

  #decode(bytes: Buffer): string | undefined {
    // Nearly every line is plain UTF-8, and the general decoder takes as long as parsing it does.
    if (
      !this.#bom.length &&
      bytes[0] !== 0xef &&
      !bytes.includes(13) &&
      !bytes.includes(0) &&
      isUtf8(bytes)
    )
      return bytes.toString();
    const { text, binary, doubtful } = decodeText(
      this.#bom.length ? Buffer.concat([this.#bom, bytes]) : bytes,
    );
    return binary || doubtful ? undefined : text.replace(/^\ufeff|\n$/g, "");
  }

  *lines(from: number): Generator<Line> {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const width = this.#newline.length;
    let start = from;
    // A line that began in an earlier chunk is read again in one piece.
    const lineUpTo = (stop: number, base: number): string | undefined => {
      if (stop - start > MAX_LINE_BYTES) return undefined;
      const inChunk = start >= base;
      return this.#decode(
        inChunk ? chunk.subarray(start - base, stop - base) : this.#bytes(start, stop - start),
      );
    };
    for (let base = from; base < this.size; base += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, this.size - base);
      const filled = chunk.subarray(0, readSync(this.#descriptor, chunk, 0, length, base));
      for (
        let at = filled.indexOf(this.#newline);
        at >= 0;
        at = filled.indexOf(this.#newline, at + 1)
      ) {
        if (at % width !== 0) continue;
        const end = base + at + width;
        yield { text: lineUpTo(base + at, base), start, end, complete: true };
        start = end;
      }
    }
    if (start < this.size) {
      yield { text: lineUpTo(this.size, Infinity), start, end: this.size, complete: false };
    }
  }
}
