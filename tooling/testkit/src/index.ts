export { commitAll, git, testEnv } from "./git.ts";
export { logged } from "./logged.ts";
export { hasProgram } from "./programs.ts";
export { type Random, seeded } from "./random.ts";
export { link, repo, snapshot, type TreeSpec, tempDir, tree, write } from "./tree.ts";
