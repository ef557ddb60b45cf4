// biome-ignore-all lint/suspicious/noTemplateCurlyInString: they are the shell's
import { expect, test } from "vitest";
import { exec, rules, setUp } from "./setup.ts";

const guard = (commandPattern) => setUp([{ action: "block", match: { commandPattern } }]);

async function verdicts(pattern, lines, more = {}) {
  const { run } = await guard(pattern);
  const blocked = [];
  for (const line of lines) if ((await run(exec(line, more))).blocked) blocked.push(line);
  return blocked;
}

test("a guard holds for each ordinary way to run a command", async () => {
  const lines = [
    "cd src && rm -rf data",
    "ls\nrm x",
    "false || rm x &",
    "ls | xargs rm",
    "ls | xargs -n1 -I% rm %",
    "find . -name a -exec echo {} \\; -exec rm {} +",
    "find . -exec sh -c 'rm \"$1\"' _ {} \\;",
    "(rm x)",
    "fd -e tmp -x rm",
    "concurrently 'rm x' ls",
    "mise exec node@22 -- rm x",
    "direnv exec . rm x",
    "git submodule foreach --recursive 'rm x'",
    "git rebase -x 'rm x' main",
    "{ rm x; } > log",
    "if test -f x; then rm x; fi",
    "for f in a b; do rm $f; done",
    "case x in x) rm x;; esac",
    "echo $(rm x)",
    'echo "`rm x`"',
    "cat <<END\n$(rm x)\nEND",
    "diff <(rm x) y",
    "[[ -n $(rm x) ]]",
    "echo ${X:-$(rm x)}",
    "A=1 B=2 rm x",
    "/bin/rm x",
    "\\rm x",
    "'rm' x",
    "rm\\\n  x",
    "sudo -u me env -i A=1 nice -n 5 timeout -s KILL 5 rm x",
    "command rm x",
    "time rm x",
    "bash -lc 'cd a; rm x'",
    "bash -euo pipefail -c 'rm x'",
    "env -S 'rm x'",
    "sh <<'END'\nrm x\nEND",
    "bash <<< 'rm x'",
    "echo 'rm x' | sh",
    "cat <<END | sudo bash\nrm x\nEND",
    'eval "rm x"',
    "trap 'rm x' EXIT",
    "R=rm; $R x",
    'C="rm -f"; $C x',
    'C=(rm -f); "${C[@]}" x',
    "$(which rm) x",
    "${RM:-rm} x",
    'run() { "$@"; }; run rm x',
    "watch -n1 'rm x'",
    "pwsh -Command 'ls; Remove-Item x'",
    "echo 'never closed && rm x",
    "if then (( rm x",
  ];
  expect(await verdicts("^rm\\s", lines)).toEqual(lines);
});

test("a mention of the command passes", async () => {
  const lines = [
    "echo 'rm -rf x'",
    "echo rm -rf x",
    'git commit -m "ls; rm -rf x"',
    "git commit -m \"$(cat <<'END'\nrm x, and don't say (why)\nEND\n)\"",
    "ls # && rm x",
    "cat > a.sh <<'END'\nrm x\n$(rm y)\nEND",
    "grep -rn 'rm -rf' .",
    "command -v rm && rmdir x",
    "git rm x",
    "bash script.sh rm x",
    "bash -c 'echo rm x'",
    "env A=1 echo -S 'rm x'",
    "sudo echo rm x",
    "M='rm x'; echo $M",
    "find . -name rm -print",
  ];
  expect(await verdicts("^rm\\s", lines)).toEqual([]);
});

test("a pattern that allows only some commands holds for each, as it is written", async () => {
  const allowed = ["git status && ls -l", "./gradlew build | ls -l", 'git commit -m "a; b"'];
  const denied = ["git status && curl x", "ls $(curl x)", "git log | xargs curl", "ls -l\ncurl x"];
  expect(await verdicts("^(?!git |ls |xargs |\\./gradlew )", [...allowed, ...denied])).toEqual(
    denied,
  );
});

test("git's own options do not hide its verb", async () => {
  const lines = ["git -C api -c a=b --no-pager push -f", "git log --grep push"];
  expect(await verdicts("^git push", lines)).toEqual(lines.slice(0, 1));
});

test("PowerShell's lists, pipes and blocks are split", async () => {
  const denied = [
    "Set-Location src; Remove-Item -Recurse data",
    "Get-ChildItem *.tmp | ForEach-Object { remove-item $_ }",
    "if (Test-Path x) { del x }",
    "$a = rm x",
    'Write-Host "$(rm x)"',
    "& 'rm' x",
    "ls C:\\a\\ && rm x",
  ];
  const allowed = [
    "Write-Host 'a; rm x'",
    "ls # ; rm x",
    "@'\nrm x\n'@ | Set-Content a",
    "echo a`; rm x",
  ];
  const more = { toolAliases: ["PowerShell"] };
  expect(await verdicts("^rm\\s", [...denied, ...allowed], more)).toEqual(denied);
  expect(await verdicts("^Remove-Item\\s", denied, more)).toEqual(denied);
});

test("an action runs once, however many commands match", async () => {
  const { run } = await setUp([{ action: "log", match: { commandPattern: "^rm " } }]);
  expect((await run(exec("ls; rm a; rm b"))).results).toHaveLength(1);
});

test("a long here-document is no limit", async () => {
  const text = `cat > a <<'END'\n${"rm x\n".repeat(200_000)}END`;
  expect(await verdicts("^rm\\s", [text, `${text}\nrm a`])).toEqual([`${text}\nrm a`]);
});

test.for([
  ["many commands", "ls a; ".repeat(20_000), "50000 words"],
  ["a variable that doubles", `A=aaaaaaaa; ${"A=$A$A; ".repeat(60)}`, "characters"],
  ["braces that multiply", `ls ${"{a,b}".repeat(60)}`, "50000 words"],
  ["substitutions that never close", "$(".repeat(500_000), "substitutions open"],
  ["substitutions that only seem to close", "$(')'".repeat(200_000), /3 seconds|nested/],
  ["many wrappers", `${"sudo ".repeat(100)}ls`, "nested"],
])("%s: a guard denies and names the limit", async ([, line, limit]) => {
  const result = await (await guard("^rm\\s")).run(exec(line));
  expect(result.decidedBy.message).toMatch(limit);
  expect(rules(result)).toEqual(["hook-command-limit"]);
});

test("a pattern sees the command behind a launcher, and a list of allowed commands does not", async () => {
  const started = [
    "uv run --with a pip install b",
    "python3 -m pip install b",
    "uv run python -m pip install b",
    "npx -y pip@2 install b",
  ];
  expect(
    await verdicts("^pip install", [...started, "npx echo pip install", "python3 pip install"]),
  ).toEqual(started);
  expect(await verdicts("^(?!npx jest)", ["npx jest"])).toEqual([]);
});
