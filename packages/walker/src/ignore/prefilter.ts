/** The plain text of a pattern, which is quick to look for. Whatever the pattern matches has it. */
export interface Sketch {
  /** How a name starts. With no `tail`, it is the whole name. */
  head: string;
  tail?: string;
  /** The longest text between the two. */
  middle: string;
  /** The longest text in any segment, so it is somewhere in the path. */
  needle: string;
}

const PLAIN_CLASS = /\[[\w.-]+\]/g;
/** From the first bracket or escape to the last. It is sketched as if it could be anything. */
const INTRICATE = /(?=[[\\])(?:.*(?:\]|\\.)(?!.*[[\\])|.*)/s;

const longest = (pieces: readonly string[]): string =>
  pieces.reduce((best, piece) => (piece.length > best.length ? piece : best), "");

export function sketchOf(pattern: string): Sketch {
  const classless = pattern.replace(PLAIN_CLASS, "?");
  const simple = INTRICATE.test(classless)
    ? pattern.replace(INTRICATE, (part) => (part.includes("/") ? "*/*" : "*"))
    : classless;
  const [head = "", ...rest] = simple.slice(simple.lastIndexOf("/") + 1).split(/[*?]/);
  const needle = longest(simple.split(/[*?/]/));
  return { head, tail: rest.pop(), middle: longest(rest), needle };
}

/** Such as `cache/*`: every name fits it, so only its needle can rule a path out. */
export const fitsAnyName = ({ head, tail, middle }: Sketch): boolean =>
  head === "" && tail === "" && middle === "";

export function fits({ head, tail, middle }: Sketch, name: string): boolean {
  if (tail === undefined) return name === head;
  return name.endsWith(tail) && name.startsWith(head) && name.includes(middle);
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
    const { head, tail, middle } = sketch;
    if (tail === undefined) whole.add(head);
    else if (tail === "") openEnded.push(sketch);
    else {
      const alike = byEnding.get(endingOf(tail)) ?? new Map<string, Sketch>();
      byEnding.set(endingOf(tail), alike.set(`${head}/${middle}/${tail}`, sketch));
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
