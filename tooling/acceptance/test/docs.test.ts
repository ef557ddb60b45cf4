import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { BIN, codeBlocks, copyOfExample, projectFiles, ROOT } from "./project.ts";

const pages = projectFiles().filter((path) =>
  /^(?:docs\/.*|AGENTS|SECURITY|(?:(?:packages|apps)\/[\w-]+\/)?README)\.md$/.test(path),
);
const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** Each `$ command` of a page's console blocks, with its here-document, and the output below it. */
function transcript(page) {
  const text = codeBlocks(read(page))
    .flatMap(({ language, code }) => (language === "console" ? code : []))
    .join("");
  return text
    .split(/^\$ /m)
    .slice(1)
    .map((step) => {
      const [command] = /^(?:.*<<'?(\w+)'?.*\n[\s\S]*?\n\1|(?:.*\\\n)*.*)\n/.exec(step);
      return { command, output: step.slice(command.length) };
    });
}

/** A line of three dots stands for any lines. */
function toPattern(output) {
  const lines = output.trimEnd().split("\n");
  const parts = lines.map((line) =>
    line.trim() === "..." ? "(?:.*\\n)*?" : `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\\n`,
  );
  return new RegExp(`^${parts.join("")}$`);
}

test.for(pages.filter((page) => transcript(page).length > 0))(
  "the examples in %s give what they show",
  (page) => {
    const bin = tree({ lorewalk: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
    chmodSync(join(bin, "lorewalk"), 0o755);
    const who = { NAME: "test", EMAIL: "test@example.com" };
    const identity = ["AUTHOR", "COMMITTER"].flatMap((role) =>
      Object.entries(who).map(([key, value]) => [`GIT_${role}_${key}`, value]),
    );
    const env = {
      ...testEnv(tempDir()),
      ...Object.fromEntries(identity),
      PATH: bin + delimiter + process.env.PATH,
    };
    const steps = transcript(page);
    // One shell for the whole page, so that `cd` and variables carry on.
    const script = steps.map(({ command }) => `${command}printf '\\0'\n`).join("");
    const { stdout, stderr } = spawnSync("bash", ["-c", script], {
      cwd: copyOfExample(),
      env,
      encoding: "utf8",
    });
    const outputs = stdout.split("\0");
    steps.forEach(({ command, output }, i) => {
      expect(`${outputs[i].trimEnd()}\n`, `${command}${stderr}`).toMatch(toPattern(output));
    });
  },
);

const withoutBlocks = (page) => read(page).replace(/^(`{3,})[\s\S]*?^\1$/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...withoutBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.for(pages)("the links in %s lead somewhere", (page) => {
  const prose = withoutBlocks(page).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
  const isDead = (link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  };
  expect(links.filter(isDead)).toEqual([]);
});

test("lorewalk check passes on this repository", () => {
  const { status, stdout } = spawnSync(process.execPath, [BIN, "check", "--max-warnings", "0"], {
    cwd: ROOT,
    env: testEnv(tempDir()),
    encoding: "utf8",
  });
  expect(status, stdout).toBe(0);
});

test("the reference pages name every command and every section of the configuration", () => {
  const help = (...args) =>
    spawnSync(process.execPath, [BIN, ...args, "--help"], { encoding: "utf8" }).stdout;
  const namesIn = (text) =>
    [...text.matchAll(/^ {2}([a-z]+(?: [a-z.]+)*) {2}/gm)].map(([, name]) => name);
  const others = [...help().matchAll(/^ {2}[A-Z].*? {2,}(.*)/gm)].flatMap(([, words]) =>
    words.split(", "),
  );
  const commands = [...namesIn(help()), ...others].flatMap((name) => {
    const text = help(name);
    return text.startsWith("Commands") ? namesIn(text) : name;
  });
  expect(commands.length).toBeGreaterThan(30);
  expect(commands.filter((name) => !read("docs/commands.md").includes(`\`${name}`))).toEqual([]);

  const sections = Object.keys(JSON.parse(read("apps/cli/dist/config.schema.json")).properties);
  expect(sections.filter((key) => !read("docs/configuration.md").includes(key))).toEqual([]);
});
