import type { Io } from "../../io.ts";
import { VERSION } from "../../version.ts";

export const WITH_PRIVATE = {
  "with-private": { help: "Also serve the text of files outside the repository" },
} as const;

export const commonOptions = (dir: string | undefined, { resolve, home, env, plugins }: Io) => ({
  dir: resolve(dir ?? "."),
  home,
  env,
  plugins,
  version: VERSION,
});
