import { isRecord } from "@lorewalk/core/internal";
import { valueAt } from "../engine/config-file.ts";
import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = {
  neverReads: "below",
  ignoresImports: true,
  // Codex obeys this only in the user's own file, but it says what the team wants.
  bans: {
    file: ".codex/config.toml",
    namesIn: (settings) =>
      [valueAt(settings, ["skills", "config"])]
        .flat()
        .filter(isRecord)
        .filter(({ enabled }) => enabled === false)
        .map(({ name, path }) =>
          String(name ?? path)
            .replace(/\/SKILL\.md$/, "")
            .replace(/.*\//, ""),
        ),
  },
};
