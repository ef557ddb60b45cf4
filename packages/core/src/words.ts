/** `12345` as "12,345". `toLocaleString` would load ICU, which costs start-up time. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** "1 file", "1,200 files". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `text` in at most `length` units, the ellipsis included. No character is cut in half. */
export function clip(text: string, length = 80): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** "+1,200" or "-3". */
export const signed = (count: number): string =>
  (count < 0 ? "-" : "+") + formatCount(Math.abs(count));

/** "a", "a and b", or "a, b and c". */
export const inWords = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
