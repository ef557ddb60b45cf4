/** The literal start and end of a pattern's last segment. With no `tail`, `head` is all of it. */
export interface Sketch {
  head: string;
  tail?: string;
}

/** Every name that `pattern` matches fits its sketch. */
export function sketchOf(pattern: string): Sketch {
  const slash = pattern.lastIndexOf("/");
  const pieces = pattern.slice(slash + 1).split(/[*?[\]\\]/);
  const head = pieces[0] as string;
  if (pieces.length === 1) return { head };
  // The last slash may lie inside brackets, and then what follows it starts no name.
  const maybeBracketed = pattern.lastIndexOf("[", slash) >= 0 && slash > 0;
  return { head: maybeBracketed ? "" : head, tail: pieces.at(-1) as string };
}

export function fits({ head, tail }: Sketch, name: string): boolean {
  return tail === undefined ? name === head : name.startsWith(head) && name.endsWith(tail);
}

/**
 * `fits` for many sketches at once. It is asked about every folder, so most names must cost one
 * lookup: a regular expression over all the sketches is several times slower.
 */
export function prefilter(sketches: readonly Sketch[]): (name: string) => boolean {
  const whole = new Set<string>();
  const openEnded: Sketch[] = [];
  const byEnding = new Map<number, Map<string, Sketch>>();
  const endingOf = (text: string): number => text.charCodeAt(text.length - 1);
  for (const sketch of sketches) {
    const { head, tail } = sketch;
    if (tail === undefined) whole.add(head);
    else if (tail === "") openEnded.push(sketch);
    else {
      const alike = byEnding.get(endingOf(tail)) ?? new Map<string, Sketch>();
      byEnding.set(endingOf(tail), alike.set(`${head}/${tail}`, sketch));
    }
  }
  const closed = new Map([...byEnding].map(([ending, alike]) => [ending, [...alike.values()]]));
  const anyFits = (some: readonly Sketch[] | undefined, name: string): boolean => {
    if (some) for (const sketch of some) if (fits(sketch, name)) return true;
    return false;
  };
  return (name) =>
    whole.has(name) || anyFits(openEnded, name) || anyFits(closed.get(endingOf(name)), name);
}
