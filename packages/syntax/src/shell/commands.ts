import type * as Unbash from "unbash";
import { limitMet, parse, unbash } from "./parser.ts";

/** One word of a command, without its quotes. Variables and substitutions stay as written. */
export interface Word {
  text: string;
  /** Where its text starts in the command line. */
  offset: number;
}

export interface Redirection {
  /** Such as `>>`, or `<<` for a here-document. */
  operator: string;
  /** A file, a descriptor, a here-string, or the word that ends a here-document. */
  target: string;
}

/** A simple command. */
export interface Command {
  /** The program and its arguments, without assignments and redirections. */
  words: Word[];
  redirections: Redirection[];
  /** `&&`, `||` or `|`, if one joins it to what follows. */
  next?: string;
  /** The command that gets its output: through a pipe, or as `$(…)` or `<(…)` among its words. */
  feeds?: Command;
  /** It stands in a substitution, so a `cd` there holds for nothing outside. */
  isSubstituted: boolean;
}

const wordOf = (node: Unbash.CommandArgument): Word => ({
  text: node.type === "Word" ? node.value : node.text,
  offset: node.pos + (/^["']/.test(node.text) ? 1 : 0),
});

const redirectionOf = (node: Unbash.Redirection): Redirection => ({
  operator: node.operator,
  target: (node.type === "HereDoc" ? node.delimiter : node.target)?.value ?? "",
});

/** A program that is no keyword, words in which no character is special, and perhaps a comment. */
const PLAIN =
  /^(?! *(?:if|then|elif|else|fi|for|in|while|until|do|done|case|esac|select|function|time|coproc)(?: |$))( *[\w./-]+(?: [ \w./:@=,%*-]*)?)(?:(?<= )#.*)?$/;

/** The simple commands of a line or script, each before those in its substitutions. Nothing runs. */
export function commandsIn(line: string): Command[] {
  if (/^ *(?:#.*)?$/.test(line)) return [];
  // Perf: most lines in a document are this plain.
  const [, plain] = PLAIN.exec(line) ?? [];
  if (!plain) return parsedCommands(line);
  const words = [...plain.matchAll(/[^ ]+/g)].map(({ 0: text, index }) => ({
    text,
    offset: index,
  }));
  return [{ words, redirections: [], isSubstituted: false }];
}

export function parsedCommands(line: string): Command[] {
  const { forEachChild } = unbash();
  const commands: Command[] = [];
  const visit = (node: Unbash.SyntaxNode, holder?: Command): void => {
    if (node.type === "Command") {
      const command: Command = {
        words: node.name ? [node.name, ...node.args].map(wordOf) : [],
        redirections: node.redirects.map(redirectionOf),
        feeds: holder,
        isSubstituted: holder !== undefined,
      };
      if (node.name) commands.push(command);
      forEachChild(node, (child) => visit(child, command));
    } else if (node.type === "AndOr" || node.type === "Pipeline") {
      let previous: Command | undefined;
      node.commands.forEach((child, i) => {
        const start = commands.length;
        visit(child, holder);
        const own = commands.slice(start).filter(({ feeds }) => !feeds || feeds === holder);
        if (previous) previous.next = node.operators[i - 1];
        if (previous && node.type === "Pipeline") previous.feeds = commands[start];
        previous = own.at(-1);
      });
    } else forEachChild(node, (child) => visit(child, holder));
  };
  // Bash would not run a line that is past a limit either.
  limitMet(line, () => visit(parse(line)));
  return commands;
}
