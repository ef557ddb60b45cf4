import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { LIBRARIES, ROOT } from "./project.ts";

/** What is exported is supported for good. Add to this file with care, and never remove from it. */
const promised = JSON.parse(readFileSync(join(import.meta.dirname, "exports.json"), "utf8"));

test.for([...LIBRARIES.map((name) => `packages/${name}`), "apps/server"])(
  "%s exports what it promises, and no more",
  async (folder) => {
    const exported = await import(pathToFileURL(join(ROOT, folder, "dist/index.js")).href);
    expect(Object.keys(exported).sort()).toEqual(promised[folder]);
  },
);
