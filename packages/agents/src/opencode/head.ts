import { textOf, withoutBom } from "../engine/text.ts";
import { headParser, type Parsed, withMerged } from "../listing/head.ts";

/** The opening fence may name a language, and any line that starts with --- closes it. */
function yamlOf(text: string): string | undefined {
  const opening = /^---[ \t]*(?:ya?ml|json)?[ \t]*\r?\n/i.exec(text)?.[0];
  if (!opening) return undefined;
  const end = text.indexOf("\n---", opening.length - 1);
  // To its parser, a tab before a line is not an indent, and not a fault.
  return text.slice(opening.length, end < 0 ? undefined : end + 1).replace(/^\t+/gm, "");
}

/** On its second try, opencode takes a bare value that holds a colon for text. */
const repair = (yaml: string): string =>
  yaml.replace(
    /^([A-Za-z_]\w*):[ \t]*([^\s"'|>].*:.*?)\r?$/gm,
    (_, key, value) => `${key}: |-\n  ${value}`,
  );

const parse = headParser({ yamlOf, repair });

const yamlIn = (bytes: Uint8Array): string | undefined => yamlOf(withoutBom(textOf(bytes)));

export const hasHead = (bytes: Uint8Array): boolean => yamlIn(bytes) !== undefined;

const BARE_DATE = /^(\w+):[ \t]+(\d{4}-\d\d-\d\d)[ \t]*\r?$/gm;

const UNKNOWN_TAG = /^[\w-]+:[ \t]+![^\s!]/;

/** Its parser knows YAML 1.1, which merges maps and reads dates. It refuses a tag that it lacks. */
export function keysOf(bytes: Uint8Array): Parsed {
  const yaml = yamlIn(bytes) ?? "";
  const parsed = parse(bytes);
  if (!("keys" in parsed)) return parsed;
  const tagged = yaml.split("\n").findIndex((line) => UNKNOWN_TAG.test(line));
  if (tagged >= 0) {
    const problem = 'has a value that starts with "!"';
    return { fault: { line: tagged + 2, problem, remedy: "Put the value in quotes." } };
  }
  const dates = [...yaml.matchAll(BARE_DATE)].map(([, key, day = ""]) => [key, new Date(day)]);
  return { keys: { ...withMerged(parsed.keys), ...Object.fromEntries(dates) } };
}
