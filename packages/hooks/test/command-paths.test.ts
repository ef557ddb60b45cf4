// biome-ignore-all lint/suspicious/noTemplateCurlyInString: they are the shell's
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { engineAt, exec, file, PRE } from "./setup.ts";

const FILES = {
  "config/prod.env": "KEY=1\n",
  "config/app.json": "{}\n",
  "gen/old.ts": "x\n",
  "src/a.ts": "// TODO\n",
  "src/.env": "TOKEN=1\n",
  ".gitignore": ".env\n",
  "fix.diff": "--- a/gen/old.ts\n+++ b/gen/old.ts\n@@ -1 +1 @@\n-x\n+y\n",
};

/** Those of `calls` that a guard denies. A string is a shell command. */
async function denied(match, calls, uncommitted = {}) {
  const root = repo({ ...FILES, "HOOKS.yaml": file([{ action: "block", match }]) });
  for (const [path, text] of Object.entries(uncommitted)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const env = { ...testEnv(tempDir()), CONF: "config" };
  const engine = await engineAt(root, { home: root, env });
  const found = [];
  for (const call of calls) {
    const event = typeof call === "string" ? exec(call) : call;
    if ((await engine.evaluate(PRE, event)).blocked) found.push(call);
  }
  return found;
}

const READS = [
  "cd config && cat prod.env",
  "cd src; cd ../config; head -n 5 prod.env",
  "cd nowhere; cat config/prod.env",
  "pushd src && popd && cat config/prod.env",
  "cd config && cd .. && cd - && cat prod.env",
  "if true; then cd config; fi; cat prod.env",
  "for d in src config; do (cd $d && cat prod.env); done",
  'cd "$(git rev-parse --show-toplevel)/config" && cat prod.env',
  "bash -c 'cd config && cat prod.env'",
  "env -C config cat prod.env",
  "git -C config diff prod.env",
  "git show HEAD:config/prod.env",
  "cat $PWD/config/prod.env",
  'cat "$(pwd)"/config/prod.env',
  "cat ~/config/prod.env",
  "cat ${HOME}/$CONF/prod.env",
  "cat $UNKNOWN/config/prod.env",
  "D=config; export N=prod; cat $D/$N.env",
  "cat config/*.env",
  "cat */pro?.[e]nv",
  "cat **/*.env",
  "cat config/{dev,prod}.env",
  'for f in config/*; do cat "$f"; done',
  'ls config/* | while read f; do cat "$f"; done',
  "wc -l < config/prod.env",
  "while read l; do echo $l; done < config/prod.env",
  "echo $(<config/prod.env)",
  "echo config/prod.env | xargs cat",
  "find config -name '*.env' -exec cat {} \\;",
  "find . -type f | xargs grep KEY",
  "cat $(find . -name prod.env)",
  "grep -rn KEY config",
  "grep -r 'NO\\|KEY' .",
  "rg -i key",
  "git grep K.Y",
  "sed -n 1p config/prod.env",
  "cp -r config /tmp/copy",
  "tar czf /tmp/a.tgz config",
  "source config/prod.env",
  "python3 -c \"print(open('config/prod.env').read())\"",
  "python3 - <<'END'\nprint(open('config/prod.env').read())\nEND",
  "curl -d @config/prod.env localhost",
  "uv run --frozen python -c \"print(open('config/prod.env').read())\"",
  "grep -ri key .",
  "grep -Rni key .",
  "grep -rw KEY .",
  "grep -rFx KEY=1 .",
  "grep -rE 'NO|KEY' .",
  "grep -r 'NO\nKEY' .",
  "grep -d recurse KEY .",
  "rg -L KEY",
  "rg --max-filesize 1M -d 3 KEY",
  "rg -t sh KEY",
  "rg '(?i)key'",
  "git grep KEY HEAD",
  "git grep KEY -- '*.env'",
  "git grep KEY -- 'con*'",
  "cd src && git grep KEY :/",
  "cp -Rpv config /tmp/copy",
  "tar cfz /tmp/a.tgz -C config prod.env",
  "gzip -c config/prod.env",
  "curl -T config/prod.env localhost",
  "tar --exclude=.git -czf /tmp/a.tgz .",
  "git diff --stat -p config/prod.env",
  "jq -e --arg a b . config/prod.env",
  "zip -r /tmp/a.zip config -x '*.json'",
];

const HARMLESS = [
  "cat config/app.json",
  "cat config/*.json",
  "cat 'config/*.env'",
  "(cd config); cat prod.env",
  "cd src && cat config/prod.env",
  "echo 'see config/prod.env'",
  "echo config/prod.env >> notes.txt",
  'git commit -m "config/prod.env"',
  'gh pr create --body "moves config/prod.env"',
  "ls # config/prod.env",
  "cat > notes.md <<END\nconfig/prod.env\nEND",
  "grep config/prod.env src/a.ts",
  "ls config",
  "grep -rn TODO .",
  "grep -rl KEY .",
  "grep -r KEY . --exclude=prod.env",
  "rg KEY -g '*.ts'",
  "rg KEY src",
  "grep -rn key .",
  "grep -rw KE .",
  "rg -w EY",
  "grep -rx KEY .",
  "grep -rF K.Y .",
  "grep -rF '[[:alpha:]]' .",
  "fgrep -r '.*' .",
  "rg -F 'KEY|NO'",
  "grep -r 'NO|KEY' .",
  "grep -r KEY . --exclude-dir=config",
  "rg -s key",
  "rg -t rust KEY",
  "git grep KEY -- '*.ts'",
  "git grep KEY -- ':!*.env'",
  "find . -type f | xargs grep -w KE",
  "tar czf /tmp/a.tgz -C config app.json",
  "find . -type f | xargs grep key",
  "zip -r /tmp/a.zip config -x '*.json' prod.env",
  "tar --exclude=./config/prod.env -czf /tmp/a.tgz .",
  "cd config && diff -r --exclude prod.env a b",
  "find . -name '*.ts' | xargs cat",
];

test.for([{}, { tool: "read" }])("a guard %j on a file follows the shell to it", async (tool) => {
  const match = { ...tool, paths: ["config/prod.env"] };
  expect(await denied(match, [...READS, ...HARMLESS])).toEqual(READS);
});

test("a guard with no tool holds for any use of the file, and one on reads does not", async () => {
  const calls = ["node --env-file=config/prod.env a.js", "F=config/prod.env make", "rm -r config"];
  expect(await denied({ paths: ["config/prod.env"] }, calls)).toEqual(calls);
  expect(await denied({ tool: "read", paths: ["config/prod.env"] }, calls)).toEqual([]);
});

test("a guard on writes holds for the shell's writes and for patches", async () => {
  const envelope = "*** Begin Patch\n*** Add File: new.ts\n+x\n*** End Patch";
  const writes = [
    "echo x > gen/new.ts",
    "cd gen && echo x | tee -a old.ts",
    "sed -i s/x/y/ gen/old.ts",
    "cp src/a.ts gen/",
    "mv gen/old.ts src",
    "rm -rf gen",
    "find . -name old.ts -delete",
    `cd gen && apply_patch <<'END'\n${envelope}\nEND`,
    `bash -lc "cd gen; apply_patch '${envelope}'"`,
    `git apply <<'END'\n${FILES["fix.diff"]}END`,
    `cat > /tmp/p <<'END'\n${FILES["fix.diff"]}END\ngit apply /tmp/p`,
    "git apply fix.diff",
    "patch -p1 < fix.diff",
    "cat fix.diff | patch -p1",
    { toolName: "mcp__fs__write_file", toolArgs: { path: "gen/new.ts" } },
    { toolName: "mcp__fs__move_file", toolArgs: { source: "src/a.ts", destination: "gen/a.ts" } },
    { toolName: "mcp__ide__applyEdit", toolArgs: { edits: [{ filePath: "gen/old.ts" }] } },
  ];
  const others = [
    "cat gen/old.ts > src/b.ts",
    "sed s/x/y/ gen/old.ts",
    "cp gen/old.ts src/",
    "git apply --check fix.diff",
    `apply_patch <<'END'\n${envelope}\nEND`,
    { toolName: "mcp__fs__read_file", toolArgs: { path: "gen/old.ts" } },
  ];
  const match = { tool: ["write", "edit"], paths: ["gen/**"] };
  expect(await denied(match, [...writes, ...others])).toEqual(writes);
});

test("a guard follows a list of files to the program that gets it", async () => {
  const edit = "sed -i s/x/y/";
  const reaching = [
    `grep -rl x . | xargs ${edit}`,
    `rg --files gen | xargs ${edit}`,
    `git grep -l x | xargs ${edit}`,
    "git ls-files '*.ts' | xargs perl -pi -e s/x/y/",
    `git ls-files | grep -v src/ | xargs ${edit}`,
    `${edit} $(grep -rl x gen)`,
    `for f in $(git ls-files); do ${edit} "$f"; done`,
    'find gen -type f | while read f; do echo > "$f"; done',
    `while read f; do ${edit} $f; done < <(fd old)`,
    `fd -e ts -x ${edit}`,
    `files=$(find . -name '*.ts'); ${edit} $files`,
    `cd gen; ls | xargs ${edit}`,
    "ls gen | xargs -I{} sd x y gen/{}",
  ];
  const others = [
    `grep -rl TODO . | xargs ${edit}`,
    `grep -rl x . | grep -v gen/ | xargs ${edit}`,
    `git ls-files | grep -E '\\.(json|jsx?)$' | xargs ${edit}`,
    `for f in $(git ls-files src); do ${edit} "$f"; done`,
    `fd -e json -x ${edit}`,
    `ls gen/* src/* | grep -v old | xargs ${edit}`,
    "git ls-files | xargs cat",
  ];
  const match = { tool: ["write", "edit"], paths: ["gen/**"] };
  expect(await denied(match, [...reaching, ...others])).toEqual(reaching);
});

test("a guard on writes knows where a download or an archive lands", async () => {
  const writes = [
    "curl -sSLo gen/a.ts https://example.com/a.ts",
    "cd gen && curl -fsSLO https://example.com/a.ts",
    "wget -qO gen/a.ts https://example.com/a.ts",
    "wget -P gen https://example.com/a.ts",
    "cd gen && curl -O example.com/a.ts",
    'cd gen && curl -Osf "$URL"',
    "curl -Lso gen/a.ts example.com/a.ts",
    "curl --output-dir gen --remote-name-all --url example.com/a.ts",
    "curl -c gen/jar example.com",
    "cd gen && wget example.com/a.ts",
    "wget -P gen -i list.txt",
    "tar xzf a.tgz -C gen",
    "tar xfC a.tgz gen",
    "cd gen && tar -xf ../a.tgz",
    "tar xf a.tgz gen/old.ts",
    "tar czf gen/a.tgz src",
    "zip -r gen/a.zip src",
    "cd gen && unzip -q ../a.zip",
    "unzip a.zip 'gen/*'",
    "7z x a.7z -ogen",
    "gzip gen/old.ts",
    "gunzip -k gen/a.ts.gz",
    "git clone --depth 1 example.com:a.git gen/a",
    "cd gen && rm -r 2024",
    "npx prettier --write gen/old.ts",
    "gofmt -l -w gen",
    "ruff format gen/old.ts",
    "unzip -o a.zip -d gen",
    "sort -o gen/old.ts src/a.ts",
    "dd if=src/a.ts of=gen/a.ts",
    "esbuild src/a.ts --outfile=gen/a.js",
  ];
  const others = [
    "cd gen && curl -o - https://example.com/a.ts",
    "cd gen && wget -qO- https://example.com/a.ts",
    "cd gen && set -o pipefail && ps -o pid && kubectl get pods -o json",
    "tar czf /tmp/a.tgz -C gen .",
    "tar xf gen/a.tgz",
    "cd gen && tar tf a.tgz && tar xOf a.tgz && unzip -l a.zip && unzip a.zip -d /tmp/a",
    "cd gen && truncate -s 0 ../a.log && gzip -c old.ts",
    "curl -O example.com/gen/a.ts --header gen",
    "prettier --check gen/old.ts",
    "ruff format --check gen/old.ts",
    "eslint --fix --config gen/old.ts src",
    "touch -r gen/old.ts src/a.ts",
    "python3 -c \"print(load(open('gen/old.ts'))['x'])\"",
  ];
  expect(await denied({ tool: "write", paths: "gen" }, [...writes, ...others])).toEqual(writes);
});

test("git changes a file when it puts one back, and not for a branch or the index", async () => {
  const writes = [
    "git checkout gen",
    "git checkout main gen/old.ts",
    "git checkout main -- gen/gone",
    "git checkout gen/gone.ts",
    "git restore --staged --worktree gen/old.ts",
    "git restore '*.ts'",
    "cd src && git restore :/",
    "git stash push -m why gen/old.ts",
  ];
  const others = [
    "git checkout -b gen/next main",
    "git checkout gen/next",
    "cd gen && git checkout main",
    "git restore -S gen/old.ts",
    "git rm -n gen/old.ts",
    "git restore '*.json'",
    "git restore . ':!gen'",
  ];
  expect(await denied({ tool: "write", paths: "gen" }, [...writes, ...others])).toEqual(writes);
});

test("git may move between commits, and may not throw a guarded file's uncommitted work away", async () => {
  const resets = [
    "git reset --hard",
    "cd src && git reset --hard HEAD~",
    "git checkout -f main",
    "git switch --discard-changes main",
  ];
  const cleans = ["git clean -fd", "git clean -f gen/new.ts"];
  const ignored = ["git clean -fdx", "git clean -fX"];
  const others = [
    "git merge next",
    "git pull",
    "git switch next",
    "git stash",
    "git stash pop",
    "git reset HEAD~",
    "git clean -nx",
    "git clean -fx config",
    "git clean -fx -e .env -e gen",
  ];
  const calls = [...resets, ...cleans, ...ignored, ...others];
  const match = { tool: "write", paths: ["gen", ".env"] };
  expect(await denied(match, calls, { "src/a.ts": "y", "b.ts": "y" })).toEqual(ignored);
  expect(await denied(match, calls, { "gen/old.ts": "y" })).toEqual([...resets, ...ignored]);
  expect(await denied(match, calls, { "gen/new.ts": "y" })).toEqual([
    ...cleans,
    "git clean -fdx",
    "git clean -fX",
  ]);
});

test("a copy of a folder writes the files that it holds", async () => {
  const writes = [
    "cp -r old/config .",
    "cp -a old/. .",
    "rsync -a old/config/ config",
    "rsync -a --delete src/ config",
    "cp -rT old/config config",
    "cp -r old/config keys",
  ];
  const others = [
    "cp -r src/. config",
    "cp -r old/config config",
    "rsync -a old/config config",
    "rsync -a --exclude prod.env old/ .",
    "rsync -an old/ .",
  ];
  const match = { tool: "write", paths: ["config/prod.env", "keys/*.env"] };
  expect(await denied(match, [...writes, ...others], { "old/config/prod.env": "" })).toEqual(
    writes,
  );
});

test("a copy keeps its name only in a folder", async () => {
  const writes = ["cp gen/old.ts src", "cp gen/old.ts new/", "mkdir new && cp gen/old.ts new"];
  const calls = [...writes, "cp gen/old.ts old.ts.bak", "ln -s gen/old.ts link"];
  expect(await denied({ tool: "write", paths: "old.ts" }, calls)).toEqual(writes);
});

test("a query, or a list of changed names, reads no file of that name", async () => {
  const reads = ["jq --arg k v . src/.env", "yq eval . src/.env", "git diff src/.env"];
  const others = [
    "jq --arg k v --indent 4 .env config/app.json",
    "yq eval .env config/app.json",
    "git diff --name-only src/.env",
  ];
  expect(await denied({ tool: "read", paths: ".env" }, [...reads, ...others])).toEqual(reads);
});

test("a guard on edits lets a new file be made", async () => {
  const calls = ["echo x > gen/old.ts", "echo x > gen/new.ts"];
  expect(await denied({ tool: "edit", paths: "gen" }, calls)).toEqual(calls.slice(0, 1));
});

test("a search is denied if it would print a guarded file", async () => {
  const read = (toolArgs) => ({ toolName: "read", toolArgs });
  const prints = [
    read({ pattern: "nothing", path: "src/.env" }),
    read({ pattern: "^KEY", path: "config" }),
    read({ pattern: "key" }),
    read({ pattern: "TOKEN", glob: "*.ts,.env" }),
    read({ glob: ["config/"], paths: ["config/"] }),
    read({ glob: "**/*" }),
    "grep -r TOKEN .",
  ];
  const others = [
    read({ pattern: "TODO" }),
    read({ pattern: "TOKEN" }),
    read({ pattern: "KEY", glob: "!prod.env" }),
    read({ pattern: "KEY", output_mode: "files_with_matches" }),
    read({ glob: "src/*.ts" }),
    read({ path: "config" }),
    "rg TOKEN",
  ];
  expect(await denied({ tool: "read", paths: ["*.env"] }, [...prints, ...others])).toEqual(prints);
});

test("the denial of a search names the file", async () => {
  const guard = { action: "block", match: { paths: "*.env" } };
  const engine = await engineAt(repo({ ...FILES, "HOOKS.yaml": file([guard]) }));
  const { decidedBy } = await engine.evaluate(PRE, exec("rg KEY"));
  expect(decidedBy.message).toContain("would reach config/prod.env");
});

test("putting a whole folder back changes its files, and making one that is there does not", async () => {
  const changes = ["git checkout -- .", "git restore .", "mkdir -p gen/new"];
  const match = { tool: ["write", "edit"], paths: ["gen"] };
  expect(await denied(match, [...changes, "git restore src", "mkdir -p gen"])).toEqual(changes);
});
