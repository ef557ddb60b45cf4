import { sep } from "node:path";

const SEPARATOR = sep.charCodeAt(0);

/** Moves surrogates above the other UTF-16 units, so that units compare as code points do. */
const rank = (unit: number): number =>
  unit >= 0xe000 ? unit - 0x800 : unit >= 0xd800 ? unit + 0x2000 : unit;

function firstDifference(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  let i = 0;
  while (i < shared && a.charCodeAt(i) === b.charCodeAt(i)) i++;
  return i;
}

/** Code point order, which is also the byte order of UTF-8. No locale plays a part. */
export function compareCodePoints(a: string, b: string): number {
  const i = firstDifference(a, b);
  if (i === a.length || i === b.length) return a.length - b.length;
  return rank(a.charCodeAt(i)) - rank(b.charCodeAt(i));
}

/** Compares paths segment by segment, so a folder comes right before what it holds. */
export function comparePaths(a: string, b: string): number {
  const i = firstDifference(a, b);
  if (i === a.length || i === b.length) return a.length - b.length;
  const weigh = (unit: number): number => (unit === SEPARATOR || unit === 47 ? -1 : rank(unit));
  return weigh(a.charCodeAt(i)) - weigh(b.charCodeAt(i));
}
