/** Edit distance, where swapping two neighbours counts as one edit. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (previous[j] as number) + 1,
        (row[j - 1] as number) + 1,
        (previous[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (older[j - 2] as number) + 1 : Infinity,
      );
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] as number;
}

/** The candidate that `word` was most likely meant to be, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestCost = Math.max(1, Math.min(3, Math.ceil(typed.length / 3))) + 1;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const shortened = Math.min(typed.length, known.length) >= 3 && known.startsWith(typed);
    if (!shortened && Math.abs(known.length - typed.length) >= bestCost) continue;
    const cost = Math.min(distance(typed, known), shortened ? 1.5 : Infinity);
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}
