import type { OlderBehaviour } from "../older.ts";

const DECEMBER = { seenIn: "2.1.334", goneIn: "2.1.358" };
const OCTOBER = { seenIn: "2.1.287", goneIn: "2.1.334" };
const MAY = { seenIn: "2.1.128", goneIn: "2.1.287" };

export const older: OlderBehaviour[] = [
  {
    ...DECEMBER,
    what: "takes the punctuation after an import for part of its path, and loads nothing",
    shows: "missing",
    where: { afterImport: /^[.,;:!?)'"’”。，、）]/ },
    remedy: "Put a space after the path, or the import on a line of its own.",
  },
  {
    ...DECEMBER,
    what: "fits a few more descriptions into its list of skills",
    shows: "text",
    where: { cause: /^budget$/ },
  },
  {
    ...OCTOBER,
    what: "loads an instruction file that a Read rule denies",
    shows: "unexpected",
    where: { cause: /^excluded$/, setting: /"Read\(/ },
    remedy: "List the file in claudeMdExcludes too.",
  },
  {
    ...OCTOBER,
    what: 'loses the description of a skill that has CRLF line ends and an unquoted ": "',
    shows: "text",
    where: { kind: /^skill$/, head: /\r\ndescription: +[^"'|>\s][^\r]*: / },
    remedy: "Put the description in quotes.",
  },
  {
    ...OCTOBER,
    what: "does not cut a long file that a read brings",
    shows: "text",
    where: { cause: /^on-read-size$/ },
  },
  {
    ...MAY,
    what: "reads no AGENTS.md unless it is imported",
    shows: "missing",
    where: { top: /^AGENTS\.md$/ },
  },
  {
    ...MAY,
    what: "does not know the setting instructionFiles",
    shows: "unexpected",
    where: { cause: /^switched-off$/, setting: /instructionFiles/ },
  },
  {
    ...MAY,
    what: "loads a rule that is linked from outside without asking",
    shows: "unexpected",
    where: { cause: /^link-outside$/ },
  },
  {
    ...MAY,
    what: "does not apply the root's settings.local.json in a sub-folder",
    shows: "unexpected",
    where: { by: /^settings\.local\.json$/ },
  },
  {
    ...MAY,
    what: "drops a sub-agent that starts with a byte order mark",
    shows: "missing",
    where: { kind: /^subagent$/, head: /^\ufeff/ },
  },
  {
    ...MAY,
    what: "loses the description of a skill that starts with a byte order mark",
    shows: "text",
    where: { kind: /^skill$/, head: /^\ufeff/ },
  },
];
