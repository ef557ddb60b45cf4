import { expect, test } from "vitest";
import { defineRule } from "../src/index.ts";
import { type RuleCases, ruleTester } from "../src/tester.ts";

const noNpm = defineRule({
  id: "acme/no-npm",
  severity: "info",
  summary: "npm, where the team uses pnpm.",
  scope: "file",
  *check({ text }) {
    if (text === "throw") throw new Error("Broken");
    if (!text.startsWith("npm")) return;
    const edits = [{ line: 1, column: 1, remove: "npm", insert: "pnpm" }];
    yield { line: 1, message: "Use pnpm.", fix: { description: "Use pnpm", edits } };
  },
});
const good = { name: "pnpm", files: { "AGENTS.md": "pnpm test" } };
const bad = { name: "npm", files: { "AGENTS.md": "npm test" }, findings: [{ line: 1 }] };

ruleTester(test)(noNpm, { valid: [good], invalid: [{ ...bad, output: good.files }] });

test.for<[string, RuleCases]>([
  ["a finding in a valid tree", { valid: [bad] }],
  ["a rule that throws", { valid: [{ name: "", files: { "AGENTS.md": "throw" } }] }],
  ["no finding in an invalid tree", { invalid: [{ ...bad, ...good }] }],
  ["an invalid case that expects nothing", { invalid: [{ ...good, findings: [] }] }],
  ["another line", { invalid: [{ ...bad, findings: [{ line: 2 }] }] }],
  ["other words", { invalid: [{ ...bad, findings: [{ says: "yarn" }] }] }],
  ["another output", { invalid: [{ ...bad, output: bad.files }] }],
])("the tester fails on %s", ([, cases]) => {
  expect(() => ruleTester((_, run) => run())(noNpm, cases)).toThrow();
});
