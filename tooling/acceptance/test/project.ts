import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, tempDir } from "@lorewalk-dev/testkit";

export const ROOT = join(import.meta.dirname, "../../..");
export const BIN = join(ROOT, "apps/cli/dist/bin.js");
export const LIBRARIES = readdirSync(join(ROOT, "packages"));

/** The machine's own environment, which knows its registry, without what pnpm and we added. */
export const installerEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) =>
      !/^(?:LOREWALK_|TURBO_|INIT_CWD|NODE_PATH|npm_(?:package|lifecycle|command|execpath|config_user_agent))/.test(
        key,
      ),
  ),
);

export function run(cwd, program, args, env = installerEnv) {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
}

/** examples/shop as a repository of its own, in a folder called `shop`. */
export function copyOfExample() {
  const shop = join(tempDir(), "shop");
  cpSync(join(ROOT, "examples/shop"), shop, { recursive: true });
  git(shop, "init", "-q");
  commitAll(shop);
  return shop;
}

/** The fenced blocks of a Markdown text. */
export function codeBlocks(markdown) {
  return [...markdown.matchAll(/^(`{3,})(\w*)\n([\s\S]*?)^\1$/gm)].map(([, , language, code]) => ({
    language,
    code,
  }));
}

/** Every file that a commit of the working tree would hold. */
export const projectFiles = () =>
  git(ROOT, "ls-files", "-z", "-co", "--exclude-standard").split("\0").filter(Boolean);
