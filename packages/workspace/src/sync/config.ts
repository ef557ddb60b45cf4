import * as v from "valibot";
import { key, names } from "../config/fields.ts";

/** This folder's keys of lorewalk.config.json. */
export const syncKeys = {
  sync: key(
    "What sync and check --fix write.",
    v.strictObject({
      style: key(
        "Links, or files that import. Default: link, unless git has core.symlinks=false.",
        v.picklist(["link", "import"]),
      ),
      only: key(
        "Write only these. Default: all.",
        v.array(v.picklist(["links", "rules", "skills", "settings"])),
      ),
      exclude: key("Globs from the root of files that are neither passed on nor written.", names()),
    }),
  ),
};
