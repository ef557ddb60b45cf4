import { estimateTokens } from "@lorewalk/core";
import { oncePer } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";

export interface Measured {
  text: string;
  bytes: number;
  tokens: number;
}

/** Every agent reads UTF-8, whatever the file is in. A byte order mark and line ends stay. */
export const asUtf8 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("utf8");

export const textOf = oncePerFile(asUtf8);

export const withoutBom = (text: string): string => (text[0] === "\ufeff" ? text.slice(1) : text);

/** Agents trim, cut and expand one file differently, but in only a few ways. */
const FORMS_KEPT = 8;
const formsOf = oncePer((_: object): Measured[] => []);

/** Counts `text`, which is one form of the file or setting `origin`. */
export function measure(origin: object, text: string): Measured {
  const forms = formsOf(origin);
  const known = forms.find((form) => form.text === text);
  if (known) return known;
  const form = { text, bytes: Buffer.byteLength(text), tokens: estimateTokens(text) };
  if (forms.unshift(form) > FORMS_KEPT) forms.pop();
  return form;
}

export function countNewlines(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The regular expression `[…]+$` would take quadratic time. */
export function trimEndOf(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** A value that may be one string or a list of them. Anything else is dropped. */
export const stringsOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).filter((item) => typeof item === "string");
