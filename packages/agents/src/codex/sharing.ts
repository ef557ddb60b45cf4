import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = { neverReads: "below", ignoresImports: true };
