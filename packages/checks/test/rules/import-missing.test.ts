import { link } from "@lorewalk-dev/testkit";
import { testRule } from "../check.ts";
import { prose } from "../trees.ts";

testRule("import-missing", {
  valid: [
    {
      name: "packages and people",
      files: prose("Use **@scope/name**, `@scope/name/sub`, @/alias and name@1.2.3. Ask @someone."),
    },
  ],
  invalid: [
    {
      name: "a moved import",
      files: { "CLAUDE.md": "# T\n@docs/style.md", "docs/guides/style.md": "S" },
      findings: [{ path: "CLAUDE.md", line: 2, says: "@docs/guides/style.md" }],
    },
    {
      name: "a missing import behind a link",
      files: { "CLAUDE.md": link("AGENTS.md"), "AGENTS.md": "@gone.md" },
      findings: [{ path: "AGENTS.md", line: 1, says: "@gone.md" }],
    },
  ],
});
