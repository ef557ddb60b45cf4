import { testRule } from "../check.ts";
import { skill } from "../trees.ts";

testRule("skill-budget", {
  invalid: [
    {
      name: "more skills than fit",
      files: Object.fromEntries(
        Array.from({ length: 20 }, (_, i) => [
          `.github/skills/s${i + 10}/SKILL.md`,
          skill(`s${i + 10}`, "word ".repeat(160)),
        ]),
      ),
      findings: [{ path: ".github/skills/s26/SKILL.md", line: 3, says: "4 skills by name only" }],
    },
  ],
});
