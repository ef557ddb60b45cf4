import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = {
  neverReads: "above",
  ignoresImports: true,
  legacyNames: [".cursorrules"],
  mentions: { prefix: "@", from: "root", effect: "points", scheme: "mdc:" },
};
