import * as v from "valibot";
import { count, key, names } from "../config/fields.ts";

/**
 * This folder's keys of lorewalk.config.json. Anyone may have committed that file, so it names
 * no command and allows nothing.
 */
export const hooksKeys = {
  hooks: key(
    "Where HOOKS.yaml files are looked for.",
    v.strictObject({
      maxDepth: key("The deepest folder to search. The root has depth 0. Default: 4.", count()),
      exclude: key("Folder names not entered. Default: node_modules, .git, dist.", names()),
    }),
  ),
};
