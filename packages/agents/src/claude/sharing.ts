import { valueAt } from "../engine/config-file.ts";
import { stringsOf } from "../engine/text.ts";
import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = {
  grants: ["allowed-tools", "hooks"],
  // By its documentation, such a skill loads as a plug-in, with hooks and servers.
  grantFiles: [".claude-plugin/plugin.json"],
  bans: {
    file: ".claude/settings.json",
    namesIn: (settings) =>
      ["deny", "ask"]
        .flatMap((list) => stringsOf(valueAt(settings, ["permissions", list])))
        .flatMap((rule) =>
          rule === "Skill" ? "*" : (/^Skill\(\/?([^\s:)]+)/.exec(rule)?.[1] ?? []),
        ),
  },
  mentions: { prefix: "@", from: "file", effect: "loads" },
};
