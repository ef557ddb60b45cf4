// What runtime.ts gives on Node, and runtime.bun.ts in the executable.

/** The arguments of C functions that each return an `int`. */
export type Signatures<Name extends string> = Record<Name, readonly ("int" | "size" | "address")[]>;

export interface Library<Name extends string> {
  functions: Record<Name, (...args: number[]) => number>;
  addressOf(buffer: ArrayBufferView): number;
}

export interface Threads {
  /** Calls a function of the threads' file. It rejects if the thread dies. */
  run(name: string, input: unknown): Promise<unknown>;
  end(): void;
}

/** When the quicker ways repay what they take to start. */
export interface Thresholds {
  /** For the native reader: folders seen or waiting in a walk, and folders in a snapshot. */
  nativeWalk: number;
  nativeCheck: number;
  /** For a worker: folders still to come, with the native reader and without. */
  poolWalk: number;
  portablePoolWalk: number;
  /** For a worker: the time that the check of a snapshot would take without it. */
  poolCheckMs: number;
}
