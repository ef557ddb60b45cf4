const MARKER =
  /(?:<!--|#|\/\/) *lorewalk-ignore(-file|-next-line|-line)?(?![\w-])((?:[ ,]+(?:@?[\w.-]+\/)*[a-z][a-z\d]*(?:-[a-z\d]+)*)*)/;

/** A comment that silences findings. */
export interface Marker {
  at: number;
  /** The lines that it silences, or nothing for the whole file. */
  covers: number[] | undefined;
  rules: string[];
}

/** A marker alone on its line is also for the next line with text. */
export function markersIn(text: string): Marker[] {
  const lines = text.includes("lorewalk-") ? text.split("\n") : [];
  return lines.flatMap((line, i): Marker[] => {
    const match = MARKER.exec(line);
    if (!match) return [];
    const [at, rules] = [i + 1, (match[2] as string).split(/[ ,]+/).filter(Boolean)];
    if (match[1] === "-file") return [{ at, covers: undefined, rules }];
    const isAlone = match[1] === "-next-line" || line.slice(0, match.index).trim() === "";
    const blanks = lines.slice(at, at + 3).findIndex((other) => other.trim());
    return [{ at, covers: isAlone ? [at, at + 1 + Math.max(0, blanks)] : [at], rules }];
  });
}
