import { expect, test } from "vitest";
import { globMatcher, globPattern } from "../src/glob.ts";

test.for([
  ["*.sql", "db/old/a.sql", true],
  ["./*.sql", "db/a.sql", false],
  ["/Makefile", "a/Makefile", false],
  ["Makefile", "a/Makefile", true],
  ["db/*.sql", "x/db/a.sql", false],
  ["docs", "docs/a/b.md", true],
  ["docs", "x/docs/b.md", false],
  ["docs/", "docs/b.md", true],
  ["packages/*", "packages/a/src/b.ts", true],
  ["**/*.{ts,js}", ".hidden/a.js", true],
  ["app/(home)/**", "app/(home)/page.tsx", true],
  ["app/(home)/**", "app/home/page.tsx", false],
  ["c++/*.h", "c++/a.h", true],
  ["app/[id]/*.ts", "app/[id]/a.ts", true],
  ["app/[id]/*.ts", "app/i/a.ts", true],
])("%s on %s: %s", ([glob, path, expected]) => {
  expect(globMatcher(glob)(path)).toBe(expected);
  expect(new RegExp(globPattern(glob)).test(path)).toBe(expected);
});

test("a glob that could run for minutes matches nothing", () => {
  expect(globMatcher(`${"*a".repeat(12)}*`)("a".repeat(60))).toBe(false);
});
