import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = {
  grants: ["allowed-tools"],
  // VS Code reads the same rules.
  mentions: { prefix: "#file:", from: "file" },
};
