import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = {
  grants: ["allowed-tools", "hooks"],
  mentions: { prefix: "@", from: "file", effect: "loads" },
};
