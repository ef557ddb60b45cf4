import { SharedWork } from "./shared-work.ts";

const MAX_BYTES = 24 * 1024 * 1024;
/** What an entry costs besides its body. */
const OVERHEAD = 512;

/** The answers given since the last change, and those on their way. The oldest go first. */
export class Answers {
  readonly #entries = new Map<string, { work: SharedWork<Uint8Array>; bytes: number }>();
  #bytes = 0;

  get(
    key: string,
    compute: (signal: AbortSignal) => Promise<Uint8Array>,
    signal?: AbortSignal,
  ): Promise<Uint8Array> {
    const known = this.#entries.get(key);
    if (known && !known.work.isCalledOff) return known.work.join(signal);
    this.#bytes -= known?.bytes ?? 0;
    const entry = { work: new SharedWork(compute), bytes: 0 };
    this.#entries.set(key, entry);
    const isCurrent = (): boolean => this.#entries.get(key) === entry;
    entry.work.result.then(
      ({ length }) => {
        if (!isCurrent()) return;
        entry.bytes = length + key.length + OVERHEAD;
        this.#bytes += entry.bytes;
        this.#trim();
      },
      () => isCurrent() && this.#entries.delete(key),
    );
    return entry.work.join(signal);
  }

  clear(): void {
    this.#entries.clear();
    this.#bytes = 0;
  }

  #trim(): void {
    for (const [key, { bytes }] of this.#entries) {
      if (this.#bytes <= MAX_BYTES) return;
      this.#entries.delete(key);
      this.#bytes -= bytes;
    }
  }
}
