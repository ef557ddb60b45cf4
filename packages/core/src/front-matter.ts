export interface FrontMatter {
  /** The text between the two `---` lines. Its first line is line 2 of the file. */
  yaml: string | undefined;
  body: string;
  /** The line of the file on which `body` starts. */
  bodyLine: number;
}

/** Splits off a leading block fenced by `---` lines. An unclosed block is part of the body. */
export function splitFrontMatter(text: string): FrontMatter {
  const opening = /^\ufeff?---[ \t]*\r?\n/.exec(text);
  const rest = opening ? text.slice(opening[0].length) : "";
  const closing = /(?<=^|\n)---[ \t]*(?:\r?\n|$)/.exec(rest);
  if (!closing) return { yaml: undefined, body: text, bodyLine: 1 };
  const yaml = rest.slice(0, closing.index);
  const body = rest.slice(closing.index + closing[0].length);
  return { yaml, body, bodyLine: yaml.split("\n").length + 2 };
}
