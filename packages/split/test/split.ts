import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { Surveyor } from "@lorewalk/agents/internal";
import { applyChanges, planEdits, previewOf } from "@lorewalk/edits";
import { diskSource } from "@lorewalk/source";
import { snapshot } from "@lorewalk-dev/testkit";
import { prove, Splitter } from "../src/index.ts";

/** Drafts the moves for Codex and proves them. `change` may spoil the edits first. */
export function split(root, { write = false, change = (edits) => edits } = {}) {
  const [source, names] = [diskSource(), Object.keys(snapshot(root))];
  const before = new Surveyor(root, { source, root });
  const input = {
    surveyor: before,
    files: names.filter((name) => basename(name) === "AGENTS.md").map((name) => join(root, name)),
    agents: ["codex"],
    listFiles: () => names,
    readSource: (route) => readFileSync(join(root, route)),
    obstacle: () => undefined,
  };
  const splitter = new Splitter(input);
  const { edits, additions } = splitter.draft();
  const changes = planEdits({ source, root }, change(edits));
  const after = new Surveyor(root, { source: previewOf(source, changes), root });
  const failures = prove(input, { before, after, from: root, additions });
  if (write) applyChanges(root, changes);
  const moves = splitter.moves().sort((a, b) => a.line - b.line);
  const did = moves.map(({ heading, to }) => `${heading} → ${relative(root, to)}`);
  return { moves, did, failures };
}
