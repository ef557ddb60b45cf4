import { createRequire } from "node:module";
import type * as Standard from "@exodus/bytes/encoding-lite.js";

const require = createRequire(import.meta.url);
/** The Encoding Standard's "decode", which follows a byte order mark. Node's own decoder does not. */
const standard = (): typeof Standard => require("@exodus/bytes/encoding-lite.js");

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface DecodedText {
  /** Without a byte order mark, and with every line end as `\n`. */
  text: string;
  encoding: Encoding;
  bom: boolean;
  /** The line end that the file uses first. */
  newline: "\n" | "\r\n" | "\r";
  /** The bytes are no text, and `text` is empty. */
  binary: boolean;
  /**
   * Some bytes are not valid in `encoding`, and `text` has U+FFFD in their place. Say so, and never
   * write such a text back.
   */
  doubtful?: boolean;
}

/** Reads UTF-8, or UTF-16 with a byte order mark, with any line end. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const raw = standard().legacyHookDecode(bytes);
  const marked = standard().getBOMEncoding(bytes);
  const form = { encoding: marked ?? "utf-8", bom: marked !== null };
  const binary = raw.includes("\0");
  const newline = (/\r\n|\r|\n/.exec(raw)?.[0] ?? "\n") as DecodedText["newline"];
  const text = binary ? "" : raw.replace(/\r\n?/g, "\n");
  const doubtful =
    text.includes("\ufffd") && Buffer.compare(encodeText(raw, { ...form, newline: "\n" }), bytes);
  return { text, ...form, newline, binary, ...(doubtful && { doubtful: true }) };
}

/** The inverse of `decodeText`: saves `text` in the way that `style` was saved. */
export function encodeText(
  text: string,
  { encoding, bom, newline }: Pick<DecodedText, "encoding" | "bom" | "newline">,
): Uint8Array {
  const raw = (bom ? "\ufeff" : "") + text.replaceAll("\n", newline);
  const bytes = Buffer.from(raw, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** For approval records of version 1, which hold the hash of such a reading. */
export const asWindows1252 = (bytes: Uint8Array): string =>
  standard().legacyHookDecode(bytes, "windows-1252");
