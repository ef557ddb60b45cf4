import { dirname, resolve } from "node:path";
import { copiedBody, readMark, withoutMark } from "@lorewalk/agents/internal";
import { splitFrontMatter } from "@lorewalk/core";
import type { Repository } from "./repository.ts";

/**
 * Whether `sync` wrote the file, and it says nothing that its sources do not, which are judged in
 * its place. Anyone can write the mark, so the text is compared.
 */
export function isFaithfulCopy(repository: Repository, path: string): boolean {
  return repository.remember("faithful-copy", path, () => {
    const text = repository.read(path)?.text ?? "";
    const mark = readMark(text);
    if (!mark || mark.isEdited) return false;
    const sources = mark.sources.map((route) => resolve(dirname(path), route));
    const [first] = sources;
    if (!first || !sources.every((source) => repository.read(source))) return false;
    const body = splitFrontMatter(withoutMark(text)).body.trim();
    return (
      body === mark.sources.map((route) => `@${route}`).join("\n\n") ||
      Boolean(repository.read(first)?.text.includes(body)) ||
      body === copiedBody(repository.surveyor, first, path)?.trim()
    );
  });
}
