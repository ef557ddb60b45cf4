import type { HookContext } from "../types.ts";
import { type Field, fieldsOf, fill, PLACEHOLDER } from "./template.ts";

/*
 * Event text is never written into a shell script. Each placeholder becomes a reference to a
 * variable, in the form that the quoting at that place needs. So a mistake in following the
 * quotes can give a wrong string, but cannot make the event's text into syntax.
 */

const variableOf = (field: string): string => `LOREWALK_FIELD_${field}`;
const reference = (field: string): string => `\${${variableOf(field)}}`;

const SHELL = "(?:ba|da|k|z|a)?sh";
const INTERPRETER = "(?:node|deno|bun|python[\\d.]*|perl|ruby|php|osascript|pwsh)";
const OPTIONS = "(?:[ \\t]+-[-\\w]{1,30}(?:[ \\t]+pipefail)?){0,8}";
/** Signs that a script hands text to a second parser, where a variable's value is code. */
const READS_TEXT_AS_CODE = new RegExp(
  [
    "\\b(?:eval|trap|ssh|su|xargs|watch|awk|sed|let|sqlite3|psql|mysql)[ \\t]",
    `(?:\\b${SHELL}|SHELL\\}?"?|\\b${INTERPRETER})${OPTIONS}[ \\t]+(?:-[a-z]{0,8}[cepr]|--eval)\\b`,
    `\\b(?:${SHELL}|${INTERPRETER})${OPTIONS}(?:[ \\t]+-)?[ \\t]*<`,
    `\\|\\s{0,80}(?:[\\w/]{0,40}/|sudo |env )?(?:${SHELL}|${INTERPRETER})${OPTIONS}[ \\t]*(?:$|[-;)|&>])`,
    "\\(\\(|\\[\\[.{0,400}\\s-(?:eq|ne|[lg][te])\\s",
  ].join("|"),
  "m",
);

/** Only characters that mean nothing to any parser, inside quotes or out. */
const reduce = (value: string): string => value.replace(/[^\p{L}\p{N}_.:@+-]/gu, "_");

const HERE_DOCUMENT = /<<(-?)[ \t]*(?:'([^'\n]+)'|"([^"\n]+)"|\\([\w-]+)|([\w-]+))/y;
const AT_PLACEHOLDER = new RegExp(`\\$?${PLACEHOLDER.source}`, "y");

interface HereDocument {
  end: string;
  stripsTabs: boolean;
  quoted: boolean;
  /** Where its operator stands in the output. */
  piece: number;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Copies one here-document to `out`, and returns the offset after it. */
function copyDocument(script: string, from: number, document: HereDocument, out: string[]): number {
  const lines: string[] = [];
  let at = from;
  let last = "";
  while (at < script.length && !last) {
    const next = script.indexOf("\n", at) + 1 || script.length;
    const line = script.slice(at, next);
    const bare = line.replace(/\n$/, "");
    if ((document.stripsTabs ? bare.replace(/^\t+/, "") : bare) === document.end) last = line;
    else lines.push(line);
    at = next;
  }
  let body = lines.join("");
  if (document.quoted && body.search(PLACEHOLDER) >= 0 && /^[\w-]+$/.test(document.end)) {
    // Nothing expands in a quoted document, so it becomes a plain one with the rest escaped.
    out[document.piece] = `<<${document.stripsTabs ? "- " : " "}${document.end}`;
    body = body.replace(/[\\$`]/g, "\\$&");
  }
  out.push(body.replace(PLACEHOLDER, (_, field: string) => reference(field)) + last);
  return at;
}

/** Follows one character through the stack of open quotes and substitutions. */
function follow(open: string[], char: string, previous: string | undefined): void {
  const inside = open.at(-1);
  if (char === (inside === "(" ? ")" : inside)) open.pop();
  else if (inside === "'") return;
  else if (char === "`" || (char === "(" && previous === "$")) open.push(char);
  else if (inside !== '"' && "'\"(".includes(char)) open.push(char);
}

function withReferences(script: string): string {
  const out: string[] = [];
  const open: string[] = [];
  const waiting: HereDocument[] = [];
  // Arithmetic takes no quotes. Its values have been reduced, so they need none.
  const hasArithmetic = script.includes("$((");
  for (let at = 0; at < script.length; ) {
    const char = script[at] as string;
    const inside = open.at(-1);
    const isCode = inside !== "'" && inside !== '"';
    const placeholder = matchAt(AT_PLACEHOLDER, script, at);
    const here = isCode && script[at - 1] !== "<" && matchAt(HERE_DOCUMENT, script, at);
    let taken = char;
    if (placeholder) {
      [taken] = placeholder;
      const value = reference(placeholder[1] as string);
      const bare = inside === '"' || (hasArithmetic && inside === "(" && open.at(-2) === "(");
      const quoted = inside === "'" ? `'"${value}"'` : bare ? value : `"${value}"`;
      // `${tool}` is the script's own variable.
      out.push(char !== "$" ? quoted : inside === "'" ? `$${quoted}` : taken);
    } else if (here) {
      [taken] = here;
      const end = here.slice(2).find(Boolean) as string;
      waiting.push({ end, stripsTabs: here[1] === "-", quoted: !here[5], piece: out.length });
      out.push(taken);
    } else {
      if (char === "\\" && inside !== "'") taken = script.slice(at, at + 2);
      else if (char === "#" && isCode && /[\s;(]/.test(script[at - 1] ?? " ")) {
        taken = matchAt(/[^\n]*/y, script, at)?.[0] ?? char;
      } else follow(open, char, script[at - 1]);
      out.push(taken);
    }
    at += taken.length;
    if (char !== "\n" || !isCode) continue;
    for (const document of waiting.splice(0)) at = copyDocument(script, at, document, out);
  }
  return out.join("");
}

export interface PreparedScript {
  text: string;
  env: Record<string, string>;
  /** Some value lost characters, because the script could have read them as code. */
  reduced: boolean;
}

export function prepareScript(script: string, context: HookContext): PreparedScript {
  const fields = fieldsOf(context);
  const used = [...new Set([...script.matchAll(PLACEHOLDER)].map((match) => match[1] as Field))];
  const isShell = !script.startsWith("#!") || new RegExp(`^#!.*\\b${SHELL}\\b`).test(script);
  const exact = isShell && !READS_TEXT_AS_CODE.test(script);
  const values = used.map(
    (field) => [field, exact ? fields[field] : reduce(fields[field])] as const,
  );
  const rewrite = isShell ? withReferences : (text: string) => fill(text, context, reduce);
  return {
    text: used.length > 0 ? rewrite(script) : script,
    env: Object.fromEntries(values.map(([field, value]) => [variableOf(field), value])),
    reduced: values.some(([field, value]) => value !== fields[field]),
  };
}
