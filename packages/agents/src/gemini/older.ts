import type { OlderBehaviour } from "../older.ts";

const SEPTEMBER = { seenIn: "0.58.0", goneIn: "0.72.0" };
const MAY = { seenIn: "0.41.0", goneIn: "0.58.0" };

export const older: OlderBehaviour[] = [
  {
    ...SEPTEMBER,
    what: "drops a skill or sub-agent that starts with a byte order mark",
    shows: "missing",
    where: { kind: /^(?:skill|subagent)$/, head: /^\ufeff/ },
    remedy: "Save it without the mark.",
  },
  {
    ...SEPTEMBER,
    what: "drops a skill whose keys have capitals",
    shows: "missing",
    where: { kind: /^skill$/, head: /^---\r?\n(?:(?!---).*\r?\n)*?(?:Name|Description):/ },
    remedy: "Write name and description in lower case.",
  },
  {
    ...MAY,
    what: "reads the names in context.fileName in place of GEMINI.md",
    shows: "missing",
    where: { top: /^GEMINI\.md$/, settings: /"fileName"/ },
  },
  {
    ...MAY,
    what: "follows an import through a link out of the repository",
    shows: "unexpected",
    where: { cause: /^(?:import|link)-outside$/ },
  },
  {
    ...MAY,
    what: "loads the files of sub-folders at launch if jitContext is false",
    shows: "early",
    where: { top: /^GEMINI\.md$/, settings: /"jitContext"\s*:\s*false/ },
  },
];
