import { oncePer } from "@lorewalk/core/internal";
import { codeSpansIn, type Line, linesOf, linksIn, type Span } from "@lorewalk/syntax/markdown";
import { commandMentions } from "./commands.ts";
import { hasExtension, hasPathShape, type Mention } from "./mention.ts";
import { treeMentions } from "./trees.ts";

const SEGMENT = String.raw`(?:[\w.-]+|\([\w-]+\)|\[[\w.-]+\])`;
const IN_PROSE = new RegExp(
  String.raw`(?<=^|[\s(]|\*\*)@?[\w.-]+\/(?:${SEGMENT}(?:\/${SEGMENT})*\/?)?(?=$|[\s),;:]|\*\*)`,
  "g",
);
const IMPORT = /\b(?:from|require\(|import\(?) ?["']([^"'\s]+\/[^"'\s]+)["']/d;
const PYTHON_IMPORT = /^(\s*from )([a-z_]\w*(?:\.\w+)+) import /;
const LABEL = /^(\s*(?:[-*+] +|\d+\. +|\| *)(?:\*\*`?|`))([\w-]{2,})(?:`?\*\*|`)/;
/** In a skill, this stands for its own folder. */
const OWN_FOLDER = /\$\{[A-Z_]*SKILL_DIR\}\//g;

function linkTarget(written: string): string | undefined {
  const path = written.split(/[#?]/)[0] as string;
  if (/^(?:[a-z][\w+.-]*:|\/\/|~)|[{}<>$*]|\.\.\./i.test(path)) return undefined;
  if (/[[\]]/.test(path) && !hasPathShape(path)) return undefined;
  return /\.\w+$|\//.test(path) ? path : undefined;
}

type Found = Pick<Mention, "path" | "form"> | undefined;

function inCode(written: string): Found {
  const path = written.replace(/(?:::?|#)[\w:.()-]*$|\/\*{1,2}$/, (end) =>
    end[0] === "/" ? "/" : "",
  );
  // The folder of a name that is yet to be chosen.
  const [, folder] = /^(\w[\w.-]*(?:\/[\w.-]+)+\/)[^/]*(?:<[\w-]+>|\{[\w-]+\})/.exec(path) ?? [];
  if (folder) return { path: folder, form: "loose" };
  // The middle of a long path is often left out.
  if (/^\w\S*\/(?:\.{3}|…)\/\S*\w$/.test(path) && hasPathShape(path.replace(/\.{3}|…/g, "x")))
    return { path, form: "glob" };
  if (
    /\*.*\w|\w.*\*/.test(path) &&
    !/^\*+(?:\/\*)?\.\w+$/.test(path) &&
    hasPathShape(path.replace(/\*+/g, "x"))
  )
    return path.startsWith("@") ? undefined : { path, form: "glob" };
  // In code, an `@` starts a package's name or a bundler's alias.
  if (/^@\/[\w./-]+\w$/.test(path)) return { path, form: "alias" };
  if (!hasPathShape(path) || path.startsWith("@")) return undefined;
  const isPath = path.includes("/") || (hasExtension(path) && !path.startsWith("."));
  if (isPath) return { path, form: written.endsWith("*") ? "loose" : "code" };
  return /^\.?[\w-]+(?:\.[\w-]+)*\.[a-z]+$/.test(path) ? { path, form: "loose" } : undefined;
}

const asModule = (path: string): Found =>
  /^[a-z_]\w*(?:\.[a-z_]\w*){2,}$/.test(path) ? { path, form: "module" } : undefined;

function inProse(written: string): Found {
  const path = written.replace(/\.$/, "");
  if (!path.includes("/") || !hasPathShape(path)) return undefined;
  // An `@` with an extension is an import.
  if (path.startsWith("@"))
    return hasExtension(path) || !/\/.*[^/]$/.test(path) ? undefined : { path, form: "prose" };
  if (hasExtension(path)) return { path, form: "prose" };
  return /\/.*\/|\/$/.test(path) ? { path, form: "loose" } : undefined;
}

const endOf = ({ text, column }: Span): number => column + text.length;

function inLine({ text, number: line, kind }: Line): Mention[] {
  if (kind === "code") {
    const [, start, dotted] = PYTHON_IMPORT.exec(text) ?? [];
    if (start && dotted) return [{ path: dotted, line, column: start.length + 1, form: "module" }];
    const match = IMPORT.exec(text);
    const [path = "", column] = [match?.[1], (match?.indices?.[1]?.[0] ?? 0) + 1];
    const form = /^[@~#$]/.test(path) ? "alias" : "loose";
    return hasPathShape(path.replace(/^[~#$]/, "@")) ? [{ path, line, column, form }] : [];
  }
  const isDescription = kind === "other" && text.startsWith("description:");
  if ((kind !== "prose" && !isDescription) || !/[`/]|\]\(|\*\*/.test(text)) return [];
  const [code, links] = [codeSpansIn(text), linksIn(text)];
  const taken = [...code, ...links];
  const words = [...text.matchAll(IN_PROSE)]
    .map((match) => ({ text: match[0], column: match.index + 1 }))
    .filter(({ column }) => !taken.some((span) => span.column <= column && column < endOf(span)));
  // Bold type sets a path off as well as backticks do.
  const isBold = (span: Span): boolean =>
    text.startsWith(`**${span.text}**`, span.column - 3) && /^\w.*\/.*\/$/.test(span.text);
  const [bold, plain] = [words.filter(isBold), words.filter((span) => !isBold(span))];
  const mentions = (spans: Span[], read: (written: string) => Found): Mention[] =>
    spans.flatMap((span) => {
      const isLinkText = /^`*\]\(/.test(text.slice(endOf(span) - 1, endOf(span) + 4));
      const found = isLinkText ? undefined : read(span.text);
      return found ? { ...found, line, column: span.column } : [];
    });
  const targets = links.flatMap(({ text: written, column }): Mention | [] => {
    const scheme = written.startsWith("mdc:") ? 4 : 0;
    const path = linkTarget(written.slice(scheme));
    return path ? { path, line, column: column + scheme, form: "link" } : [];
  });
  const [, lead = "", label] = LABEL.exec(text) ?? [];
  const labels: Mention[] = label
    ? [{ path: label, line, column: lead.length + 1, form: "label" }]
    : [];
  return [
    ...labels,
    ...mentions([...code, ...bold], inCode),
    ...mentions(code, asModule),
    ...mentions(plain, inProse),
    ...targets,
  ];
}

/** The paths that start with the variable for a skill's folder. They are sure to be meant as paths. */
function inOwnFolder({ text, number: line }: Line): Mention[] {
  return [...text.matchAll(OWN_FOLDER)].flatMap(({ 0: variable, index }): Mention | [] => {
    const start = index + variable.length;
    const [path = ""] = /^[\w./-]*\w(?=$|[\s"'`),:;#]|\.\s|\.$)/.exec(text.slice(start)) ?? [];
    return hasExtension(path) ? { path, line, column: start + 1, form: "link" } : [];
  });
}

/** The paths in a document's prose, commands and drawn trees, in their order. */
export const mentionsIn = oncePer((document: { text: string }): Mention[] => {
  const trees = treeMentions(document);
  const drawn = new Set(trees.map(({ line }) => line));
  const others = [...linesOf(document).flatMap(inLine), ...commandMentions(document)];
  if (document.text.includes("SKILL_DIR}")) others.push(...linesOf(document).flatMap(inOwnFolder));
  return [...trees, ...others.filter(({ line }) => !drawn.has(line))].sort(
    (a, b) => a.line - b.line || a.column - b.column,
  );
});
