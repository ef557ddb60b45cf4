import { expect, test } from "vitest";
import { check } from "../check.ts";

const imported = (line) => ({ "CLAUDE.md": `# Shop\n${line}\n`, "docs/a.md": "Use tabs.\n" });
const denied = '{"permissions": {"deny": [\n"Read(docs/a.md)"]}}';

test.for([
  ["a full stop after an import", imported("See @docs/a.md."), ["CLAUDE.md:2"]],
  [
    "a deny rule that keeps an instruction file out",
    { ...imported("@docs/a.md"), ".claude/settings.json": denied },
    [".claude/settings.json:2"],
  ],
  [
    "a skill with capitals in its keys",
    { ".gemini/skills/a/SKILL.md": "---\nName: a\nDescription: Ship.\n---\nShip.\n" },
    [".gemini/skills/a/SKILL.md:1"],
  ],
  ["an import before a space", imported("See @docs/a.md for more."), []],
  ["an import in bold", imported("See **@docs/a.md**"), []],
  ["a second, clean import", imported("See @docs/a.md.\n\n@docs/a.md"), []],
  ["what only much older versions lack", { "AGENTS.md": "A\n", ".claude/settings.json": "{}" }, []],
])("%s", ([, files, places]) => {
  const own = check(files).filter(({ rule }) => rule === "needs-new-version");
  expect(own.map(({ path, line, severity }) => `${severity} ${path}:${line}`)).toEqual(
    places.map((place) => `info ${place}`),
  );
});
