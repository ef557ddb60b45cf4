export { commitAll, git, testEnv } from "./git.ts";
export { type Random, seeded } from "./random.ts";
export { link, repo, type TreeSpec, tempDir, tree, write } from "./tree.ts";
