import { expect, test } from "vitest";
import { problems } from "../check.ts";
import { claude, inSettings } from "../trees.ts";

test.for([
  "Read(./.env",
  "Raed(./.env)",
  "read(./.env)",
  "Bash()",
  "Write(gen/**)",
  "./.env",
  "WebFetch(https://a.test)",
  "mcp__db(drop)",
  "Read(/etc/passwd)",
])("%s denies nothing", (rule) =>
  expect(problems(claude({ permissions: { deny: [rule] } }))).toEqual(
    inSettings("dead-permission"),
  ),
);

test("rules that work, or whose work another does, are no warning", () => {
  const allow = [
    "Bash(echo (a))",
    "Write",
    "WebFetch(domain:a.test)",
    "mcp__db__*",
    "Skill(ship)",
    "CronList",
    "Edit(a/**)",
    "Write(a/**)",
  ];
  expect(problems(claude({ permissions: { allow } }))).toEqual([]);
});
