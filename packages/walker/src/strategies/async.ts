import { promises } from "node:fs";
import type { Strategy } from "../types.ts";
import { SLICE } from "./slices.ts";

/** Many reads in flight on libuv's threads. It pays on network and cold disks. */
export const asyncStrategy: Strategy = {
  name: "async",
  async run({ start, visit, pause }) {
    const stack = [...start];
    while (stack.length > 0) {
      const reads = stack.splice(-SLICE).map(async (folder) => {
        // With no entries, `visit` tries again itself and reports the failure.
        const entries = await promises
          .readdir(folder.path, { withFileTypes: true })
          .catch(() => undefined);
        for (const subfolder of visit(folder, entries)) stack.push(subfolder);
      });
      await Promise.all(reads);
      await pause();
    }
  },
};
