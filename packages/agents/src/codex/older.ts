import type { OlderBehaviour } from "../older.ts";

const OCTOBER = { seenIn: "0.160.0", goneIn: "0.177.3" };
const MAY = { seenIn: "0.129.0", goneIn: "0.160.0" };

export const older: OlderBehaviour[] = [
  {
    ...OCTOBER,
    what: "sends the descriptions of skills by default",
    shows: "text",
    where: { kind: /^skill$/, cause: /^setting$/ },
  },
  {
    ...MAY,
    what: 'drops a skill whose front matter is not valid YAML, as with an unquoted ": "',
    shows: "missing",
    where: {
      kind: /^skill$/,
      head: /^---\r?\n(?:(?!---).*\r?\n)*?[\w-]+: +(?:[^"'|>\s].*: |[@`]|\[(?!.*\]\r?\n)|\[.*\] +\[)/,
    },
  },
  {
    ...MAY,
    what: "loads the AGENTS.md of a project that is not trusted",
    shows: "unexpected",
    where: { cause: /^untrusted$/ },
  },
];
