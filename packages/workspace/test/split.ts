import { relative } from "node:path";
import { open } from "./check.ts";

/** Runs split, and names each move in a line. */
export async function split(root, options = {}) {
  const result = await (await open(root)).split({ agents: ["claude", "codex"], ...options });
  const moves = result.moves.toSorted((a, b) => a.line - b.line);
  return { ...result, did: moves.map(({ heading, to }) => `${heading} → ${relative(root, to)}`) };
}
