// All in the walker that is particular to Node. The executable is built with runtime.bun.ts instead.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import type * as WorkerThreads from "node:worker_threads";
import type { Piscina } from "piscina";
import type { Library, Signatures, Threads, Thresholds } from "./runtime-types.ts";

const require = createRequire(import.meta.url);

/** A worker takes 50 ms to start, and 30 ms of the main thread. */
export const PAYS: Thresholds = {
  nativeWalk: 200,
  nativeCheck: 600,
  poolWalk: 18_000,
  portablePoolWalk: 10_000,
  poolCheckMs: 180,
};

/** The part of koffi that is used. It is optional, so its own types may not be there. */
interface Koffi {
  version: string;
  load(library: string): { func(declaration: string): unknown };
  address(buffer: ArrayBufferView): bigint;
}

/**
 * koffi's entry point takes 12 ms to find its addon and wrap it, which is as long as the addon
 * saves on 2,000 folders. So the addon is first looked for where koffi 3 has it, beside itself.
 */
function loadKoffi(): Koffi {
  // Not called `require`, so that a bundler leaves koffi outside.
  const installed = createRequire(import.meta.url);
  const { arch } = process;
  const beside = `koffi/../@koromix/koffi-linux-${arch}/linux_${arch}/koffi.node`;
  const path = installed.resolve
    .paths("koffi")
    ?.map((folder) => `${folder}/${beside}`)
    .find(existsSync);
  const addon: { exports: Partial<Koffi> } = { exports: {} };
  if (path) process.dlopen(addon, path);
  return addon.exports.version?.startsWith("3.") ? (addon.exports as Koffi) : installed("koffi");
}

const C_TYPES = { int: "int", size: "size_t", address: "uintptr_t" };

export function openLibc<Name extends string>(signatures: Signatures<Name>): Library<Name> {
  const koffi = loadKoffi();
  const libc = koffi.load("libc.so.6");
  const functions = (Object.keys(signatures) as Name[]).map((name) => [
    name,
    libc.func(`int ${name}(${signatures[name].map((type) => C_TYPES[type])})`),
  ]);
  return {
    functions: Object.fromEntries(functions),
    addressOf: (buffer) => Number(koffi.address(buffer)),
  };
}

export function startThreads(
  size: number,
  onError: () => void,
  filename = new URL("../dist/scan-worker.js", import.meta.url).href,
): Threads {
  const { Piscina: Create }: { Piscina: typeof Piscina } = require("piscina");
  const piscina = new Create({
    filename,
    // Without an export to look for, a new worker would load the file again as an ES module.
    name: "walk",
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
    execArgv: [],
  });
  piscina.on("error", onError);
  return {
    run: (name, input) => piscina.run(input, { name }),
    end: () => void piscina.destroy().catch(() => {}),
  };
}

/** In a thread: offers its functions, and returns its number. piscina finds them as exports. */
export function serve(_functions: object): () => number {
  const { threadId }: typeof WorkerThreads = require("node:worker_threads");
  return () => threadId;
}
