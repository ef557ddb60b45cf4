import type { Sharing } from "../sharing.ts";

export const sharing: Sharing = { ignoresImports: true };
