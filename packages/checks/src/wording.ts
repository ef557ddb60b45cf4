import { clip, inWords } from "@lorewalk/core/internal";

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], shown = 3): string {
  if (items.length <= shown + 1) return inWords(items);
  return inWords([...items.slice(0, shown), `${items.length - shown} more`]);
}

export const quoted = (items: readonly string[], shown?: number): string =>
  listed(
    items.map((item) => `"${clip(item)}"`),
    shown,
  );
