import { testRule } from "../check.ts";

testRule("encoding", {
  invalid: [
    {
      name: "UTF-16",
      files: { "CLAUDE.md": Buffer.from("\ufeffHello", "utf16le") },
      findings: [{ path: "CLAUDE.md", line: 1, says: "UTF-16" }],
    },
    {
      name: "Latin-1",
      files: { "CLAUDE.md": Buffer.from("# T\nThe café", "latin1") },
      findings: [{ path: "CLAUDE.md", line: 2, says: "caf\ufffd" }],
    },
    {
      name: "damaged UTF-8, at its line",
      files: {
        "CLAUDE.md": Buffer.concat([
          Buffer.from("Café\nna"),
          Buffer.from([0xef]),
          Buffer.from("ve"),
        ]),
      },
      findings: [{ path: "CLAUDE.md", line: 2 }],
    },
  ],
});
