import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type * as Iconv from "iconv-lite";

const require = createRequire(import.meta.url);
/** Loaded only for what is not UTF-8. Node 20's own TextDecoder misreads Windows-1252. */
const iconv = (): typeof Iconv => require("iconv-lite");

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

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
   * The bytes are neither valid UTF-8 nor UTF-16 with a mark, so `encoding` is a guess and `text`
   * may be garbled. Say so, and never write such a text back.
   */
  doubtful?: boolean;
}

/**
 * Only a mark, or being valid UTF-8, is proof. The rest gives the likeliest reading. A detector
 * would do worse: chardet knows no UTF-16 without a mark, and jschardet takes a short one for binary.
 */
function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString("hex", 0, 8);
  if (/^fffe|^(?:..00)+$/.test(start)) return "utf-16le";
  if (/^feff|^(?:00..)+$/.test(start)) return "utf-16be";
  // Valid sequences among the invalid ones are a sign of UTF-8 with some damage.
  return isUtf8(bytes) || /[\x80-\ufffc]/.test(bytes.toString()) ? "utf-8" : "windows-1252";
}

/** Reads a text file, with any line end. */
export function decodeText(data: Uint8Array): DecodedText {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const encoding = encodingOf(bytes);
  const raw =
    encoding === "utf-8" ? bytes.toString() : iconv().decode(bytes, encoding, { stripBOM: false });
  const bom = raw.startsWith("\ufeff");
  const binary = raw.includes("\0");
  const newline = (/\r\n|\r|\n/.exec(raw)?.[0] ?? "\n") as DecodedText["newline"];
  const body = binary ? "" : raw.slice(Number(bom));
  const text = body.includes("\r") ? body.replace(/\r\n?/g, "\n") : body;
  const isCertain = binary || (encoding === "utf-8" ? isUtf8(bytes) : bom);
  return { text, encoding, bom, newline, binary, ...(!isCertain && { doubtful: true }) };
}

/** The inverse of `decodeText`: saves `text` in the way that `style` was saved. */
export function encodeText(
  text: string,
  style: Pick<DecodedText, "encoding" | "bom" | "newline">,
): Uint8Array {
  const raw = (style.bom ? "\ufeff" : "") + text.replaceAll("\n", style.newline);
  return style.encoding === "utf-8" ? Buffer.from(raw) : iconv().encode(raw, style.encoding);
}
