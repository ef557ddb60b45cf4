/** V8 compiles one huge alternation slowly, or refuses it. */
const SKETCHES_PER_EXPRESSION = 500;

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

const quote = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** `fits` for many sketches at once. With one wildcard each, it cannot backtrack far. */
export function prefilter(sketches: readonly Sketch[]): (name: string) => boolean {
  const sources = sketches.map(({ head, tail }) =>
    tail === undefined ? quote(head) : `${quote(head)}[^]*${quote(tail)}`,
  );
  const expressions: RegExp[] = [];
  for (let i = 0; i < sources.length; i += SKETCHES_PER_EXPRESSION) {
    expressions.push(
      new RegExp(`^(?:${sources.slice(i, i + SKETCHES_PER_EXPRESSION).join("|")})$`),
    );
  }
  const [only] = expressions;
  if (only && expressions.length === 1) return (name) => only.test(name);
  return (name) => expressions.some((expression) => expression.test(name));
}
