import { expect, test } from "vitest";
import { decodeText, encodeText } from "../src/index.ts";

const TEXT = "# Café “menu”\n\n- one\n";
const crlf = TEXT.replaceAll("\n", "\r\n");

test.for([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${crlf}`)],
  ["old Mac line ends", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16LE", Buffer.from(`\ufeff${crlf}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s reads as the same text, and is saved back unchanged", ([, bytes]) => {
  const decoded = decodeText(bytes);
  expect(decoded.text).toBe(TEXT);
  expect(Buffer.from(encodeText(decoded.text, decoded))).toEqual(bytes);
});

test("one bad byte does not turn UTF-8 into a legacy encoding", () => {
  const bytes = Buffer.concat([Buffer.from("日本語のメモ"), Buffer.from([0xff])]);
  expect(decodeText(bytes).text).toBe("日本語のメモ\ufffd");
});

test("an image is binary, and an empty file is not", () => {
  expect(decodeText(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1")).binary).toBe(true);
  expect(decodeText(Buffer.from("UTF-16 with no mark", "utf16le")).binary).toBe(true);
  expect(decodeText(new Uint8Array())).toMatchObject({ binary: false, text: "" });
});

test.for([
  ["UTF-8", Buffer.from("Тесты \ufffd"), undefined],
  ["UTF-16 with a mark", Buffer.from("\ufeffТесты", "utf16le"), undefined],
  ["UTF-16 that is cut short", Buffer.from("fffe410042", "hex"), true],
  ["Windows-1252", Buffer.from("Caf\xe9", "latin1"), true],
  ["Windows-1251", Buffer.from("f2e5f1f2fb", "hex"), true],
  ["Shift JIS", Buffer.from("836583588367", "hex"), true],
  ["damaged UTF-8 with a mark", Buffer.from("efbbbf41ff", "hex"), true],
])("whether %s is in doubt", ([, bytes, doubtful]) => {
  expect(decodeText(bytes).doubtful).toBe(doubtful);
});
