import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES, withTables } from "../scripts/doc-tables.mjs";

test.for(PAGES)("the tables in %s are what scripts/doc-tables.mjs writes", (path) => {
  const page = readFileSync(path, "utf8");
  expect(page).toContain("<!-- generated: ");
  expect(page).toBe(withTables(page));
});
