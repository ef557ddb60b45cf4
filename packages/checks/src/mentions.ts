import { linesOf } from "./prose.ts";

/** Something in a document that has the shape of a path. */
export interface Mention {
  /** As it is written, without an anchor or line number. */
  path: string;
  line: number;
  column: number;
  form: "link" | "code" | "prose";
}

const EXTENSION =
  /\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|md[cx]?|rst|txt|py|rb|go|rs|java|kts?|swift|cs|csproj|[ch](?:pp)?|cc|php|exs?|sh|ps1|sql|prisma|proto|graphql|vue|svelte|astro|s?css|html|xml|gradle|tf|lua|dart|scala|zig|ini|cfg)$/;
const PIECES =
  /(`+)([^`]+)\1|\]\(<?([^()\s<>]+(?:\([^()\s]*\)[^()\s<>]*)*)>?(?: +"[^"]*")?\)|^ {0,3}\[[^\]]+\]: +(\S+)|(?<=^|[\s(])(@?[\w.-]+(?:\/[\w.-]+)+)(?=$|[\s),;:])/dg;
const PATH_SHAPE = /^[\p{L}\p{N}_.@(][\p{L}\p{N}_.@()+/-]*$/u;

export const hasExtension = (path: string): boolean => EXTENSION.test(path);

function linkTarget(written: string): string | undefined {
  const path = written.split(/[#?]/)[0] as string;
  if (/^(?:[a-z][\w+.-]*:|\/\/|~)|[{}<>$*[\]]|\.\.\./i.test(path)) return undefined;
  return /\.\w+$|\//.test(path) ? path : undefined;
}

function pathIn(written: string, form: Mention["form"]): string | undefined {
  if (form === "link") return linkTarget(written);
  const path =
    form === "code" ? written.replace(/(?:::?|#)[\w:.()-]*$/, "") : written.replace(/\.$/, "");
  if (!PATH_SHAPE.test(path) || /\.\.\.|\/\/|\w\(/.test(path)) return undefined;
  // Outside code, an `@` with an extension is an import, and without one any path is prose.
  if (form === "prose") return hasExtension(path) === path.startsWith("@") ? undefined : path;
  // In code, an `@` starts a package's name or a bundler's alias.
  if (path.startsWith("@")) return undefined;
  return path.includes("/") || (hasExtension(path) && !path.startsWith(".")) ? path : undefined;
}

/** The paths in a document's prose. Fenced code is left alone: it mostly shows other projects. */
export function mentionsIn(document: { text: string }): Mention[] {
  return linesOf(document).flatMap(({ text, number: line, kind }) => {
    if (kind !== "prose" || !/[`/]|\]\(/.test(text)) return [];
    return [...text.matchAll(PIECES)].flatMap((match): Mention[] => {
      const group = [2, 3, 4, 5].find((i) => match[i] !== undefined) as number;
      const form = group === 2 ? "code" : group === 5 ? "prose" : "link";
      const scheme = form === "link" && match[group]?.startsWith("mdc:") ? 4 : 0;
      const path = pathIn((match[group] as string).slice(scheme), form);
      const [start = 0, end = 0] = match.indices?.[group] ?? [];
      const isLinkText = form !== "link" && /^`*\]\(/.test(text.slice(end, end + 5));
      return path && !isLinkText ? [{ path, line, column: start + scheme + 1, form }] : [];
    });
  });
}
