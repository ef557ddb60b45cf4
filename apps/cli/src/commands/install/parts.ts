import type { InstallPart } from "@lorewalk/workspace";

const PARTS = [
  "instructions",
  "index",
  "state",
  "recall",
  "guards",
  "extract",
  "summary",
  "consolidate",
] as const satisfies readonly InstallPart[];

export const WITHOUT_FLAG = {
  without: { help: "Turn off this part of lorewalk's hooks", choices: PARTS, repeat: true },
} as const;
