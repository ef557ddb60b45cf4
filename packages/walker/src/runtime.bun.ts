// The executable's runtime.ts. Bun has calls into C built in, and its own workers start in a
// fraction of the time that piscina and `node:worker_threads` take to load.
import type { Library, Signatures, Threads, Thresholds } from "./runtime-types.ts";

interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: { data: never }) => void): void;
}

declare const Worker: new (url: string) => Port & { terminate(): void };
declare const self: Port;
declare const Bun: {
  FFI: {
    dlopen(library: string, symbols: object): { symbols: Library<string>["functions"] };
    ptr(buffer: ArrayBufferView): number;
  };
};

export const PAYS: Thresholds = {
  nativeWalk: 0,
  nativeCheck: 0,
  poolWalk: 2500,
  portablePoolWalk: 1500,
  poolCheckMs: 25,
};

const C_TYPES = { int: "i32", size: "u32", address: "ptr" };

export function openLibc<Name extends string>(signatures: Signatures<Name>): Library<Name> {
  const { dlopen, ptr }: typeof Bun.FFI = require("bun:ffi");
  const declared = (Object.keys(signatures) as Name[]).map((name) => [
    name,
    { args: signatures[name].map((type) => C_TYPES[type]), returns: "i32" },
  ]);
  return {
    functions: dlopen("libc.so.6", Object.fromEntries(declared)).symbols,
    addressOf(buffer) {
      // A small array may be moved until its `buffer` has been asked for.
      return ptr(new Uint8Array(buffer.buffer, buffer.byteOffset));
    },
  };
}

interface Call {
  thread: number;
  name: string;
  input: unknown;
}

export function startThreads(
  size: number,
  onError: () => void,
  filename = new URL("../dist/scan-worker.js", import.meta.url).href,
): Threads {
  const threads = Array.from({ length: size }, () => {
    const worker = new Worker(filename);
    // A thread answers its calls in order.
    const waiting: PromiseWithResolvers<unknown>[] = [];
    worker.addEventListener("message", ({ data }) => waiting.shift()?.resolve(data));
    for (const type of ["error", "close"]) {
      worker.addEventListener(type, () => {
        onError();
        for (const call of waiting.splice(0)) call.reject(new Error("The thread has ended."));
      });
    }
    return { worker, waiting };
  });
  return {
    run(name, input) {
      const idlest = threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a));
      const call = Promise.withResolvers();
      idlest.worker.postMessage({ thread: threads.indexOf(idlest), name, input } satisfies Call);
      idlest.waiting.push(call);
      return call.promise;
    },
    end() {
      for (const { worker } of threads) worker.terminate();
    },
  };
}

export function serve(functions: Record<string, (input: never) => unknown>): () => number {
  let own = 0;
  self.addEventListener("message", ({ data }) => {
    const { thread, name, input }: Call = data;
    own = thread;
    self.postMessage(functions[name]?.(input as never));
  });
  return () => own;
}
