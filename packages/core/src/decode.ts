import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  /** Without a byte order mark, and with every line end as `\n`. */
  text: string;
  encoding: Encoding;
  bom: boolean;
  /** The line end that the file uses first. */
  newline: "\n" | "\r\n" | "\r";
  /** The bytes are no text in any encoding tried, and `text` is empty. */
  binary: boolean;
}

/** Code points of the bytes 0x80 to 0x9f. Node's own decoder reads them as Latin-1 controls. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFF_BYTES = 4096;

/** UTF-16 with no mark shows as NULs in every other byte, wherever the text is Latin. */
function sniffUtf16(bytes: Buffer): Encoding | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  const pairs = Math.min(bytes.length, SNIFF_BYTES) / 2;
  let little = 0;
  let big = 0;
  const isText = (byte = 0): boolean => byte >= 0x20 || byte === 9 || byte === 10 || byte === 13;
  for (let i = 0; i < pairs * 2; i += 2) {
    if (bytes[i + 1] === 0 && isText(bytes[i])) little++;
    if (bytes[i] === 0 && isText(bytes[i + 1])) big++;
  }
  if (Math.max(little, big) < pairs * 0.7) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

/** Invalid UTF-8 is a legacy file, unless valid sequences show it to be UTF-8 with some damage. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const wide = bytes.toString("utf8", 0, 16 * SNIFF_BYTES).match(/[\u0080-\uffff]/g) ?? [];
  return wide.filter((char) => char === "\ufffd").length * 2 < wide.length;
}

function detect(bytes: Buffer): { encoding: Encoding; skip: number } {
  const [a, b, c] = bytes;
  if (a === 0xef && b === 0xbb && c === 0xbf) return { encoding: "utf-8", skip: 3 };
  if (a === 0xff && b === 0xfe) return { encoding: "utf-16le", skip: 2 };
  if (a === 0xfe && b === 0xff) return { encoding: "utf-16be", skip: 2 };
  if (bytes.includes(0)) return { encoding: sniffUtf16(bytes) ?? "utf-8", skip: 0 };
  return { encoding: isUtf8(bytes) || isMostlyUtf8(bytes) ? "utf-8" : "windows-1252", skip: 0 };
}

function decodeAs(bytes: Buffer, encoding: Encoding): string {
  if (encoding === "utf-8") return bytes.toString("utf8");
  if (encoding === "windows-1252") {
    const widen = (char: string): string => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80);
    return bytes.toString("latin1").replace(/[\x80-\x9f]/g, widen);
  }
  const whole = bytes.subarray(0, bytes.length & ~1);
  return (encoding === "utf-16be" ? Buffer.from(whole).swap16() : whole).toString("utf16le");
}

/** Reads bytes as the person who saved them meant: any common encoding, any line end. */
export function decodeText(data: Uint8Array): DecodedText {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const { encoding, skip } = detect(bytes);
  const raw = decodeAs(bytes.subarray(skip), encoding);
  const binary = raw.includes("\0");
  const newline = (/\r\n|\r|\n/.exec(raw)?.[0] ?? "\n") as DecodedText["newline"];
  const text = binary ? "" : raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  return { text, encoding, bom: skip > 0, newline, binary };
}

/** The inverse of `decodeText`: saves `text` in the way that `style` was saved. */
export function encodeText(
  text: string,
  style: Pick<DecodedText, "encoding" | "bom" | "newline">,
): Uint8Array {
  const raw = (style.bom ? "\ufeff" : "") + text.replaceAll("\n", style.newline);
  if (style.encoding === "utf-8") return Buffer.from(raw, "utf8");
  if (style.encoding === "utf-16le") return Buffer.from(raw, "utf16le");
  if (style.encoding === "utf-16be") return Buffer.from(raw, "utf16le").swap16();
  const narrow = (char: string): string => {
    const index = WINDOWS_1252.indexOf(char);
    return index < 0 ? "?" : String.fromCharCode(0x80 + index);
  };
  return Buffer.from(raw.replace(/[\u0100-\u{10ffff}]/gu, narrow), "latin1");
}
