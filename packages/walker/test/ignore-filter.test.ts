import { basename } from "node:path";
import { wildmatch } from "@lorewalk/repo-root/internal";
import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { expressionOf, parseRule } from "../src/ignore/rule.ts";
import { nestScope, ScopeParser } from "../src/ignore/scope.ts";

const PIECES = [
  ..."aab.//**?",
  "**",
  "**/",
  "[ab]",
  "[!a]",
  "[a-c]",
  "[c-a]",
  "[]a]",
  "\\*",
  "[a/b]",
  "/*",
  "A",
];

const ignores = (text, path, ignoreCase = false) => {
  const rules = new ScopeParser().parse({ ...nestScope(undefined, "/r", text), ignoreCase });
  return rules.ignores(`/r/${path}`, basename(path), true);
};

test.for([false, true])("no filter rejects a match (ignoring case: %s)", (ignoreCase) => {
  const random = seeded(3);
  const some = (most, from) =>
    Array.from({ length: 1 + random.below(most) }, () => random.pick(from));
  const anyName = () => some(4, [..."aabc.*A"]).join("");
  const counts = { matches: 0, others: 0 };
  for (let i = 0; i < 3000; i++) {
    const text = some(6, PIECES).join("");
    const rule = parseRule(text);
    if (!rule) continue;
    const rules = new ScopeParser().parse({ ...nestScope(undefined, "/r", text), ignoreCase });
    const filter = expressionOf([rule.glob], ignoreCase);
    for (let j = 0; j < 30; j++) {
      const names = some(rule.anchored ? 4 : 1, [anyName(), anyName(), "a"]);
      const path = names.join("/");
      // As a sweep asks, on its way down.
      let [covered, mayMatch, at] = [false, false, "/r"];
      for (const name of names) {
        at += `/${name}`;
        mayMatch = covered || rules.singlesOut(name);
        covered = mayMatch && rules.covers(at);
      }
      const passes = mayMatch && path.search(filter) === 0;
      const matches = wildmatch(rule.glob, path, ignoreCase);
      if (matches && !passes) expect.fail(`${text} matches ${path}`);
      if (passes) counts[matches ? "matches" : "others"]++;
    }
  }
  expect(counts.matches).toBeGreaterThan(3000);
  expect(counts.others).toBeLessThan(counts.matches / 4);
});

test("Vim's swap files are told from other names without the judge", () => {
  const rules = new ScopeParser().parse(nestScope(undefined, "/r", "[._]s[a-rt-v][a-z]"));
  expect([".sva", "src", "assets", ".ssh"].filter((name) => rules.singlesOut(name))).toEqual([
    ".sva",
  ]);
});

test.for([
  ["stars", `${"*a".repeat(30)}*b*c`, `b${"a".repeat(250)}c`, `${"a".repeat(250)}bc`],
  [
    "stars in each name",
    `${"*a*/".repeat(40)}b?`,
    `${"aaaa/".repeat(40)}b`,
    `${"aaaa/".repeat(40)}bb`,
  ],
  [
    "double stars",
    `${"**/a/".repeat(30)}b/**/c`,
    `b/${"a/".repeat(200)}c`,
    `${"a/".repeat(200)}b/c`,
  ],
  [
    "two double stars",
    "**/*a*a*a*a*/**/*a*a*b*c",
    `${"aaaaaaaa/".repeat(200)}baac`,
    `${"aaaaaaaa/".repeat(200)}aabc`,
  ],
  [
    "4,000 characters",
    `${"*/".repeat(2000)}?`,
    "a/".repeat(1999).concat("b"),
    "a/".repeat(2000).concat("b"),
  ],
])("a pattern of many %s does not hang", ([, pattern, miss, match]) => {
  expect([ignores(pattern, miss), ignores(pattern, match)]).toEqual([false, true]);
});

test("a file of 20,000 wildcards compiles", () => {
  const text = Array.from({ length: 20_000 }, (_, i) => `x${i}-*[ab]*?`).join("\n");
  expect(["x19999-ab", "x19999-"].map((name) => ignores(text, name))).toEqual([true, false]);
});
