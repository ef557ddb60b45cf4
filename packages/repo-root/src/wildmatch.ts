const POSIX_CLASSES: Record<string, RegExp> = {
  alnum: /[A-Za-z0-9]/,
  alpha: /[A-Za-z]/,
  blank: /[ \t]/,
  cntrl: /[^ -~\x80-\xff]/,
  digit: /\d/,
  graph: /[!-~]/,
  lower: /[a-z]/,
  print: /[ -~]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /[ \t\n\r]/,
  upper: /[A-Z]/,
  xdigit: /[0-9A-Fa-f]/,
};

const PIECE = /\*+|\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|./gs;
const CLASS_MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gs;

/** Each is a run of stars, an escape, a class, or any other character. */
export const piecesOf = (pattern: string): string[] => pattern.match(PIECE) ?? [];

/** Git folds the case of a range, but not of a single member. `forms` starts with the lower case. */
function inClass(members: string, forms: readonly string[]): boolean {
  return [...members.matchAll(CLASS_MEMBER)].some(([, name, from = "", to]) => {
    if (name) return forms.some((form) => POSIX_CLASSES[name]?.test(form));
    return (
      forms[0] === from || (to !== undefined && forms.some((form) => form >= from && form <= to))
    );
  });
}

function matchesChar(piece: string, char: string, ignoreCase: boolean): boolean {
  const forms = ignoreCase && char < "\x80" ? [char.toLowerCase(), char.toUpperCase()] : [char];
  if (piece === "?") return char !== "/";
  if (piece[0] !== "[") return piece !== "\\" && forms.includes(piece.at(-1) as string);
  const negated = piece[1] === "!" || piece[1] === "^";
  // Git gives up on a class that is never closed.
  if (piece.length <= 2 || char === "/") return false;
  return inClass(piece.slice(negated ? 2 : 1, -1), forms) !== negated;
}

const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

/** Git's wildcards, over a path. Matched piece by piece, as a regular expression could hang. */
export function wildmatch(pattern: string, text: string, ignoreCase = false): boolean {
  const subject = asBytes(text);
  const pieces = piecesOf(asBytes(pattern));
  let reached = [0];
  for (let i = 0; i < pieces.length && reached.length > 0; i++) {
    const piece = pieces[i] as string;
    // Two stars cross folders only as a whole segment. With their slash, they may stand for none.
    const deep =
      piece.startsWith("**") && [pieces[i - 1], pieces[i + 1]].every((own = "/") => own === "/");
    const takesSlash = deep && pieces[i + 1] === "/";
    if (takesSlash) i++;
    const next = new Set<number>();
    // The positions rise, so a star goes on from where it got to before.
    let to = 0;
    for (const from of reached) {
      if (piece[0] !== "*") {
        const char = subject[from];
        if (char !== undefined && matchesChar(piece, char, ignoreCase)) next.add(from + 1);
        continue;
      }
      next.add(from);
      for (to = Math.max(to, from); to < subject.length && (deep || subject[to] !== "/"); to++) {
        if (!takesSlash || subject[to] === "/") next.add(to + 1);
      }
    }
    reached = [...next].sort((a, b) => a - b);
  }
  return reached.includes(subject.length);
}
