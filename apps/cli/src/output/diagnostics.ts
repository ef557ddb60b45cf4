import { type Diagnostic, printable } from "@lorewalk/core";
import type { Io } from "../io.ts";
import { plural } from "./numbers.ts";
import { SEVERITY_COLOURS } from "./style.ts";

const MAX_SHOWN = 200;

/** Writes diagnostics to stderr, as `path:line: severity: message [rule]`. */
export function printDiagnostics(diagnostics: readonly Diagnostic[], io: Io): void {
  const style = io.errorStyle;
  const lines = diagnostics.slice(0, MAX_SHOWN).map((item) => {
    const place = io.short(item.path) + (item.line ? `:${item.line}` : "");
    const severity = style[SEVERITY_COLOURS[item.severity]](item.severity);
    const hint = item.hint ? `\n  ${style.dim(printable(item.hint))}` : "";
    return `${place}: ${severity}: ${printable(item.message)} ${style.dim(`[${item.rule}]`)}${hint}\n`;
  });
  const hidden = diagnostics.length - lines.length;
  if (hidden > 0) lines.push(`${plural(hidden, "more diagnostic")}; --json lists all.\n`);
  io.err(lines.join(""));
}
