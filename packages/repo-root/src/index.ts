export {
  findRepository,
  type NoRepository,
  type Repository,
  type RepositoryLookup,
} from "./find.ts";
export { readGitConfig } from "./git-config.ts";
export { type Environment, gitBoolean } from "./git-files.ts";
