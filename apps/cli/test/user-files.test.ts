import { linkSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { link, repo, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

test("report replaces only an earlier report, or an empty file that no agent reads", () => {
  const cwd = repo({
    "CLAUDE.md": "@docs/style.txt",
    "docs/style.txt": "Tabs",
    "web/.cursor/rules/a.mdc": "A rule",
    "out.html": link("CLAUDE.md"),
    "notes.md": "Mine",
    "AGENTS.md": "",
    "tmp.x": "",
  });
  const home = tree({ ".claude/CLAUDE.md": "Mine" });
  const report = (output) => lorewalk(["report", "-o", output], { cwd, home });
  const read = [
    "CLAUDE.md",
    "docs/style.txt",
    "web/.cursor/rules/a.mdc",
    "out.html",
    "notes.md",
    "AGENTS.md",
  ];
  for (const path of [...read.map((name) => join(cwd, name)), join(home, ".claude/CLAUDE.md")]) {
    const before = readFileSync(path, "utf8");
    expect([report(path).status, readFileSync(path, "utf8")]).toEqual([2, before]);
  }
  expect([report("tmp.x").status, report("tmp.x").status]).toEqual([0, 0]);
});

test("a committed link leads no output, and no quotation, out of the repository", () => {
  const outside = tree({ text: "hunter2", json: '{"hunter2": 1}' });
  for (const target of ["text", "json"].map((name) => join(outside, name))) {
    for (const name of [
      "lorewalk.config.json",
      "lorewalk.baseline.json",
      "opencode.json",
      "lorewalk-report.html",
    ]) {
      const cwd = repo({ "CLAUDE.md": "a", [name]: link(target) });
      const { stdout, stderr } = lorewalk([name.endsWith("html") ? "report" : "check"], {
        cwd,
      });
      expect(`${stdout}${stderr}`).toContain(name);
      expect(`${stdout}${stderr}`).not.toContain("hunter2");
      expect(readFileSync(target, "utf8")).toContain("hunter2");
    }
  }
});

test("a fix reaches a file's hard link", () => {
  const cwd = repo({ "CLAUDE.md": "@docs/style.md\n", "docs/Style.md": "Tabs" });
  linkSync(join(cwd, "CLAUDE.md"), join(cwd, "twin"));
  lorewalk(["check", "--fix"], { cwd });
  expect(readFileSync(join(cwd, "twin"), "utf8")).toBe("@docs/Style.md\n");
  expect(statSync(join(cwd, "twin")).nlink).toBe(2);
});
