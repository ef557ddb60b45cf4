import { testRule } from "../check.ts";

testRule("settings-invalid", {
  invalid: [
    {
      name: "a comment in settings",
      files: { ".claude/settings.json": "{\n// note\n}" },
      findings: [{ path: ".claude/settings.json", line: 2, says: "whole file" }],
    },
  ],
});
