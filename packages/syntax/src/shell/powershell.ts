/* Splits PowerShell into its commands. It knows quotes, lists, pipes and blocks, and no more grammar. */
import { active, matchesOf } from "./expand.ts";
import type { Frame, Reading, Step, Stream } from "./reading.ts";
import { type Field, readSimple, subshellOf } from "./simple.ts";

const STRING = String.raw`@'[^]*?(?:\n'@|$)|@"[^]*?(?:\n"@|$)|'[^']*'|"(?:[^"\x60]|\x60[^])*"`;
const TOKEN = new RegExp(
  [
    String.raw`<#[^]*?(?:#>|$)|#.*|\x60\r?\n`,
    String.raw`(?<redirection>[\d*]?>>?(?:&\d)?)`,
    String.raw`(?<separator>&&|\|\||[$@]?\(|[;|&)}{\n])`,
    String.raw`(?<word>(?:${STRING}|\$\{[^}\n]*\}|\x60[^\r\n]|(?![$@]\()[^\s;|&(){}>\x60])+)`,
  ].join("|"),
  "g",
);
const PIECE = new RegExp(`${STRING}|[^'"]+|.`, "g");
const VARIABLE = /\$\{?(?:env:)?(\w+)\}?/gi;
const KEYWORD =
  /^(?:if|elseif|else|foreach|for|while|do|until|try|catch|finally|switch|return|\.)$/i;

/** PowerShell's own names for one cmdlet. */
const ALIASES = [
  ["Remove-Item", "rm", "del", "erase", "ri", "rd"],
  ["Move-Item", "mv", "move", "mi"],
  ["Copy-Item", "cp", "copy", "cpi"],
  ["Get-Content", "cat", "type", "gc"],
  ["Stop-Process", "kill", "spps"],
  ["Write-Output", "echo", "write"],
];

function fieldsOf(written: string, frame: Frame, reading: Reading): Field[] {
  const filled = (text: string): string =>
    text.replace(
      VARIABLE,
      (whole, name: string) =>
        (reading.valuesOf(name, frame) ?? reading.valuesOf(name.toUpperCase(), frame))?.[0] ??
        whole,
    );
  const text = written.replace(PIECE, (piece) => {
    const quote = /^@?(['"])./s.exec(piece)?.[1];
    const edge = !quote ? 0 : piece[0] === "@" ? 2 : 1;
    const inner = piece.slice(edge, piece.length - edge);
    if (quote === "'") return inner;
    if (!quote) return filled(inner.replaceAll(",", "\0 ")).replace(/`(.)/g, "$1");
    for (const [, script = ""] of inner.matchAll(/(?<!`)\$\(([^()]*)\)/g)) {
      reading.nested(() => readPowerShell(script, subshellOf(frame), reading));
    }
    return filled(inner).replace(/`(.)/g, "$1");
  });
  reading.spend("characters", text.length);
  return text
    .split("\0 ")
    .filter(Boolean)
    .flatMap((path) =>
      matchesOf(active(path.replaceAll("\\", "/"), /[*?]/g), frame.position.folders, reading),
    )
    .map((each) => ({ text: each, written }));
}

function readCommand(given: Field[], files: Step["files"], frame: Frame, reading: Reading): Stream {
  const [, name, attached] = /^\$(?:env:)?(\w+)(?:=(.*))?$/is.exec(given[0]?.written ?? "") ?? [];
  const isAssignment = name !== undefined && (attached !== undefined || given[1]?.text === "=");
  const rest = attached ? fieldsOf(attached, frame, reading) : [];
  const fields = isAssignment ? [...rest, ...given.slice(attached === undefined ? 2 : 1)] : given;
  if (isAssignment && fields.length === 1) reading.assign(name, [fields[0]?.text ?? ""], frame);
  const [first, ...args] = fields.slice(KEYWORD.test(fields[0]?.text ?? "") ? 1 : 0);
  // A string or a variable on its own is a value, and runs nothing.
  if (!first || /^['"$@]/.test(first.written)) {
    if (files.length > 0) readSimple([], { files }, frame, reading);
    return first ? { texts: [first.text] } : {};
  }
  const names = ALIASES.find((all) =>
    all.some((alias) => alias.toLowerCase() === first.text.toLowerCase()),
  );
  const outputs = (names?.slice(0, 2) ?? []).map((text) =>
    readSimple([{ ...first, text }, ...args], { files }, frame, reading),
  );
  const own = readSimple([first, ...args], { files }, frame, reading);
  return outputs.at(-1) ?? own;
}

export function readPowerShell(script: string, frame: Frame, reading: Reading): Stream {
  let fields: Field[] = [];
  let files: Step["files"] = [];
  let input: Stream = {};
  let [isTarget, isCall] = [false, false];
  for (const { groups: { redirection, separator, word } = {} } of `${script}\n`.matchAll(TOKEN)) {
    if (redirection) isTarget = !redirection.includes("&");
    else if (word) {
      const found = fieldsOf(word, frame, reading);
      if (isTarget) files.push(...found.map(({ text }) => ({ path: text, isWritten: true })));
      // After `&`, a string or a variable names the program.
      else
        for (const field of found) fields.push(isCall ? { ...field, written: field.text } : field);
      [isTarget, isCall] = [false, false];
    } else if (separator) {
      const output = readCommand(fields, files, { ...frame, input }, reading);
      [fields, files, input, isCall] = [[], [], separator === "|" ? output : {}, separator === "&"];
    }
  }
  // A string or a comment that is never closed has swallowed the last line end.
  return readCommand(fields, files, frame, reading);
}
