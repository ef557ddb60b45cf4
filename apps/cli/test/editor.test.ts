import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { repo, tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, lorewalk } from "./run.ts";

const versionOf = (program) => spawnSync(program, ["--version"], { encoding: "utf8" }).stdout ?? "";
const hasNeovim = /^NVIM v(?!0\.(?:\d|10)\.)/.test(versionOf("nvim"));

test.skipIf(!hasNeovim)(
  "Neovim, set up as the docs say, shows findings, fixes and completions",
  () => {
    const bin = tree({ lorewalk: `#!/bin/sh\nexec "${command().flat().join('" "')}" "$@"\n` });
    chmodSync(join(bin, "lorewalk"), 0o755);
    const cwd = repo({
      "CLAUDE.md": "# Root 😀\r\n\r\n<!-- for people 😀 -->\r\n\r\nUse tabs.\r\n",
      "AGENTS.md": "Root\n",
      "p/AGENTS.md": `Kept\n${"Lost ".repeat(100)}\n`,
      "docs/style.md": "Style\n",
      "src/a.ts": "",
      "src/b.ts": "",
    });
    const setUp = join(import.meta.dirname, "../../../examples/editors/neovim.lua");
    const { stdout, stderr } = spawnSync(
      "nvim",
      [
        "--headless",
        "-n",
        "-i",
        "NONE",
        "-u",
        setUp,
        "-l",
        join(import.meta.dirname, "neovim.lua"),
      ],
      {
        cwd,
        env: {
          ...testEnv(tempDir()),
          PATH: bin + delimiter + process.env.PATH,
          SECOND: tree({ "CLAUDE.md": "@gone.md\n" }),
        },
        encoding: "utf8",
        timeout: 50_000,
      },
    );
    expect(stdout, stderr).not.toBe("");
    expect(JSON.parse(stdout)).toMatchObject({
      comment: {
        text: expect.stringMatching(/^<!-- for people 😀 -->\s*$/),
        dimmed: true,
        message: expect.stringContaining("Claude Code"),
      },
      lens: expect.stringMatching(/^Claude Code: about \d+ tokens at launch, in 2 folders$/),
      typed: { text: "@docs/styl.md" },
      fixed: "😀😀 See @docs/style.md",
      definition: join(cwd, "docs/style.md"),
      paths: ["style.md"],
      deleted: { text: "src/a.ts" },
      keys: ["paths"],
      other: { message: expect.stringContaining("Codex cuts this file at line 2") },
      cut: { text: expect.stringMatching(/^Lost /), dimmed: true },
      second: { code: "import-missing" },
    });
  },
);

test("the server ends when its editor has gone", () => {
  const { status, stdout } = lorewalk(["lsp", "--stdio"], { cwd: tempDir(), input: "" });
  expect([status, stdout]).toEqual([1, ""]);
});

/** Each prints what the shell offers at the end of `$LINE`. */
const OFFERS = {
  bash: `. ./script; read -ra COMP_WORDS <<< "$LINE"; COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _lorewalk; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: 'source ./script; complete -C "$LINE" | cut -f1',
  // Completion needs a terminal, which zpty gives. The tab completes the line in place.
  zsh: `zmodload zsh/zpty; zpty z zsh -fi; zpty -w z 'autoload compinit; compinit -uD; . ./script; lorewalk() { print "<$@[-1]>" }'
    zpty -w z "$LINE"$'\\t'; zpty -w z exit; zpty -r z > out; sed -n 's/.*<\\([a-z-]*\\)>.*/\\1/p' out`,
};

test.for(Object.keys(OFFERS))(
  "%s completes commands, flags and their values",
  (shell, { skip }) => {
    skip(!versionOf(shell));
    const cwd = tree({ script: lorewalk(["completions", shell], { cwd: tempDir() }).stdout });
    const offers = (line) =>
      spawnSync(shell, ["-c", OFFERS[shell]], {
        cwd,
        env: { ...testEnv(tempDir()), LINE: `lorewalk ${line}` },
        encoding: "utf8",
        timeout: 20_000,
      }).stdout.trim();
    expect(["revi", "hooks all", "check --sinc", "check . --format gitl"].map(offers)).toEqual([
      "review",
      "allow",
      "--since",
      "gitlab",
    ]);
  },
);
