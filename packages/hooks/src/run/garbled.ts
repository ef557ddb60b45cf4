/* Keeps guards on in a hooks file that was saved in a legacy encoding, whose accents are lost. */
import type { InvalidFile } from "../load/file.ts";
import type { Hook } from "../types.ts";
import { GATE_POINTS } from "../vocabulary.ts";

export const isGarbled = (text: string | undefined): boolean => text?.includes("\ufffd") === true;

/** Makes all text past ASCII alike, so that a garbled pattern still matches what it was meant to. */
export const blurred = (text: string): string => text.replace(/[^\0-\x7f]+/g, "\ufffd");

export const unreadableGuard = (path: string): string =>
  `A guard in ${path} cannot be read, so this call is denied. Save that file as UTF-8.`;

/** What takes the place of a file that is not text: nobody knows which guards it has. */
export const standInFor = ({ path }: InvalidFile): Hook => ({
  point: [...GATE_POINTS],
  action: "block",
  onFailure: { action: "block", message: unreadableGuard(path) },
  _source: path,
  _line: 1,
});
