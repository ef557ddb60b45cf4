import type { Use } from "./uses.ts";

const ENVELOPE_FILE = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm;
const UNIFIED_FILE =
  /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)|^rename from (.+)\r?\nrename to (.+)/gm;

const useOf = (path: string, isNew: boolean): Use => ({
  path: path.trim(),
  effect: isNew ? "write" : "edit",
  isPatched: true,
});

/** The files of a patch in `apply_patch`'s form. It writes those that it makes, and edits the others. */
export const envelopeFiles = (patch: string): Use[] =>
  [...patch.matchAll(ENVELOPE_FILE)].map(([, verb, path = ""]) =>
    useOf(path, verb === "Add File" || verb === "Move to"),
  );

/** The same for a unified diff. Its names count with and without their first folder, as `-p` chooses. */
export function unifiedFiles(patch: string): Use[] {
  return [...patch.matchAll(UNIFIED_FILE)].flatMap(([, before, after, from, to]) => {
    if (from && to) return [useOf(from, false), useOf(to, true)];
    const names = [before, after].flatMap((name) =>
      name === "/dev/null" ? [] : (name?.replace(/^"|"$/g, "") ?? []),
    );
    return names
      .flatMap((name) =>
        /^[ab]\//.test(name) ? name.slice(2) : [name, name.replace(/^[^/]*\//, "")],
      )
      .map((path) => useOf(path, before === "/dev/null"));
  });
}
