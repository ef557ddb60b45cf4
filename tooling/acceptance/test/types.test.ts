import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { declarationsOf, entryPoints } from "../src/declarations.mjs";
import { ROOT } from "./project.ts";

const SNAPSHOTS = join(import.meta.dirname, "../types/current");
const ENTRIES = entryPoints(ROOT);
const UPDATE = "If the change is meant, run `npm run types` and review the diff";

test("there is one snapshot for each entry point", () => {
  expect(readdirSync(SNAPSHOTS).sort(), UPDATE).toEqual(ENTRIES.map(({ file }) => file).sort());
});

test.for(ENTRIES)("$specifier declares what its snapshot does", ({ file, types }) => {
  expect(declarationsOf(types), UPDATE).toBe(readFileSync(join(SNAPSHOTS, file), "utf8"));
});
