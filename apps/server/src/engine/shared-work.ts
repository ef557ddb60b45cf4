/** Work that several requests wait for. It is called off when the last of them has gone. */
export class SharedWork<T> {
  readonly result: Promise<T>;
  readonly #stop = new AbortController();
  #waiters = 0;
  #isOver = false;

  constructor(start: (signal: AbortSignal) => Promise<T>) {
    this.result = start(this.#stop.signal).finally(() => {
      this.#isOver = true;
    });
  }

  get isCalledOff(): boolean {
    return this.#stop.signal.aborted;
  }

  /** One that gives no `signal` waits to the end. */
  join(signal?: AbortSignal): Promise<T> {
    if (this.#isOver) return this.result;
    this.#waiters++;
    const leave = (): void => {
      if (--this.#waiters === 0 && !this.#isOver) this.#stop.abort();
    };
    if (signal?.aborted) leave();
    else signal?.addEventListener("abort", leave, { once: true });
    return this.result;
  }
}
