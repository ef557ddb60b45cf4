type Span = { line: number; endLine: number };

const linesOf = (text: string): string[] =>
  text
    .replace(/^\ufeff/, "")
    .split(/\r?\n/)
    .map((line) => line.trim());

/**
 * For each line that an agent sends, its number in the file, or 0 if it is not the file's: an agent
 * strips lines, pastes imports in and adds words of its own. Gives nothing if all are in their place.
 */
export function linesInFile(
  sent: string,
  file: string,
  stripped: readonly Span[] = [],
): number[] | undefined {
  if (!file || file.startsWith(sent)) return undefined;
  const own = linesOf(file);
  // These may not arrive as they are written, so the next line that does may be past them.
  const mayVanish = own.map((line) => line === "" || line.includes("@"));
  for (const { line, endLine } of stripped) mayVanish.fill(true, line - 1, endLine);
  let next = 0;
  const numbers = linesOf(sent).map((line) => {
    let at = next;
    while (line && own[at] !== line && mayVanish[at]) at++;
    if (own[at] !== line) return 0;
    next = at + 1;
    return next;
  });
  return numbers.every((number, i) => number === i + 1) ? undefined : numbers;
}
