import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, namedBase } from "./base.mjs";
import { keepComment } from "./comment.mjs";

const { env } = process;

/** @param {string} name As in action.yml. */
const input = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

/**
 * @param {"error" | "notice"} level
 * @param {string} text
 */
const say = (level, text) =>
  console.log(`::${level} title=lorewalk::${text.replace(/[%\r\n]/g, encodeURIComponent)}`);

/**
 * Its output. It is not given the token.
 * @param {string[]} args
 */
function lorewalk(...args) {
  const own = [
    process.execPath,
    join(import.meta.dirname, "../../../tooling/scripts/run.mjs"),
    "start",
  ];
  const [program = "", ...words] = input("command") ? input("command").split(/\s+/) : own;
  const limit = input("max-warnings") ? [`--max-warnings=${input("max-warnings")}`] : [];
  const { status, stdout, error } = spawnSync(program, [...words, ...args, ...limit], {
    env: { ...env, INPUT_TOKEN: undefined, INIT_CWD: process.cwd() },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
  });
  if (error || (status !== 0 && !stdout))
    throw new Error(`lorewalk did not finish: ${error?.message ?? "see the log above"}.`);
  return stdout;
}

/** The workspace, or else the one checkout directly below it. */
function onlyCheckout() {
  const below = existsSync(".git")
    ? []
    : readdirSync(".").filter((name) => existsSync(join(name, ".git")));
  if (below.length > 1) throw new Error("There are several checkouts. Name one in the input path.");
  return below[0] ?? ".";
}

async function main() {
  /** @type {import("./base.mjs").Event} */
  const event = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8"));
  process.chdir(input("path") || onlyCheckout());
  const base = input("base") ? namedBase(input("base")) : baseOf(event);
  const failOn = input("fail-on")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((kind) => `--fail-on=${kind}`);
  /** @type {{ markdown: string, passed: boolean, verdict: string, changes: object[], counts: { error: number, warning: number } }} */
  const { markdown, passed, verdict, changes, counts } = JSON.parse(
    lorewalk("review", base, "--json", ...failOn),
  );
  const findings = counts.error + counts.warning;
  if (findings > 0) process.stdout.write(lorewalk("check", `--since=${base}`, "--format=github"));
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
  if (env.GITHUB_OUTPUT)
    appendFileSync(env.GITHUB_OUTPUT, `passed=${passed}\nverdict=${verdict}\n`);
  if (event.pull_request && input("comment") !== "false") {
    const pull = {
      url: env.GITHUB_API_URL ?? "",
      token: input("token"),
      repository: env.GITHUB_REPOSITORY ?? "",
      number: event.pull_request.number,
    };
    await keepComment(pull, markdown, changes.length > 0 || verdict !== "pass").catch(
      ({ message }) =>
        say("notice", `No comment was written: ${message}. The review is in the step summary.`),
    );
  }
  return passed;
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  say("error", error instanceof Error ? error.message : String(error));
  process.exitCode = 2;
}
