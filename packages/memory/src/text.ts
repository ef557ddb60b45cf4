/** A short, stable name for `text`. It only tells texts apart, and spares loading node:crypto. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ low, 0x5bd1e995) ^ (high >>> 15);
  }
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** The longest start of `text` within `maxBytes` of UTF-8 that splits no character. */
export function cutBytes(text: string, maxBytes: number): string {
  const bytes = Buffer.from(text.slice(0, Math.max(0, maxBytes) + 1));
  if (bytes.length <= maxBytes) return text;
  let end = Math.max(0, maxBytes);
  while (end > 0 && ((bytes[end] as number) & 0xc0) === 0x80) end--;
  return bytes.toString("utf8", 0, end);
}

/** The same in UTF-16 units. */
export function cutUnits(text: string, maxUnits: number): string {
  return text.length <= maxUnits ? text : text.slice(0, maxUnits).replace(/[\ud800-\udbff]$/, "");
}

export const oneLine = (text: string): string =>
  /[^ -~]| {2}/.test(text) ? text.replace(/[\s\p{Cc}]+/gu, " ").trim() : text.trim();

/** One line of at most `length` units. */
export function excerpt(text: string, length: number): string {
  const line = oneLine(text.slice(0, length * 8));
  return line.length <= length ? line : `${cutUnits(line, length - 1).trimEnd()}…`;
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** The local date, as 2026-01-31. */
export const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

export const clockOf = (date: Date): string =>
  `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;

/** A Markdown section, or nothing if it has no items. */
export function section(title: string, items: readonly string[], bullet = "- "): string {
  if (items.length === 0) return "";
  const lines = items.map((item) => bullet + item.replaceAll("\n", bullet ? "\n  " : "\n"));
  return `## ${title}\n\n${lines.join("\n")}\n\n`;
}
