import { expect, test } from "vitest";
import { estimateTokens } from "../src/index.ts";

test("no text has no tokens, and any text has some", () => {
  expect(estimateTokens("")).toBe(0);
  expect(estimateTokens("a")).toBeGreaterThan(0);
});

test("code and ideographs cost more for each character than prose", () => {
  const density = (text: string) => estimateTokens(text) / text.length;
  const prose = density("Keep every function short, and give it a plain name.");
  expect(density("a[0].b(1,2);{x:3}")).toBeGreaterThan(2 * prose);
  expect(density("提交之前请先运行所有测试")).toBeGreaterThan(2 * prose);
});

test("a text repeated costs as much again", () => {
  const line = "- Run `npm test` before you commit.\n";
  expect(estimateTokens(line.repeat(2000)) / estimateTokens(line.repeat(1000))).toBeCloseTo(2, 2);
});
