// The entry of every root script: node tooling/scripts/run.mjs MODE [ARGS]
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { attempt, bin, build, ensurePnpm, root } from "./setup.mjs";
import { testAll } from "./test-all.mjs";

const [mode, ...args] = process.argv.slice(2);

/** Builds, then runs `script` in this process, from the folder where the user typed `npm`. */
async function launch(script) {
  build();
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.execPath, script, ...args];
  await import(pathToFileURL(script).href);
}

if (mode === "start") {
  await launch(bin);
} else if (mode === "bench") {
  await launch(join(root, "tooling/bench/src/main.mjs"));
} else if (mode === "executable") {
  await launch(join(root, "apps/cli/scripts/executable.mjs"));
} else if (mode === "types") {
  await launch(join(root, "tooling/acceptance/src/write-types.mjs"));
} else if (mode === "test" || mode === "test:slow") {
  process.exitCode = testAll({ slow: mode === "test:slow" });
} else if (mode === "prepare") {
  // For installs from a git URL. pnpm runs `prepare` too, and must not recurse.
  const fromNpm = process.env.npm_config_user_agent?.startsWith("npm/");
  if (fromNpm && !process.env.LOREWALK_BOOTSTRAP) build();
} else {
  ensurePnpm();
  process.exitCode = attempt("pnpm", args, { stdin: 0, stdout: 1 });
}
