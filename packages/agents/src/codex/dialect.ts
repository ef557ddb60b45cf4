import { dialect as claude } from "../claude/dialect.ts";
import type { Dialect, Refusal } from "../dialect.ts";

/** It refuses the whole file for any other key at the top, even `$schema`. */
export function refusalOf(value: Record<string, unknown>): Refusal | undefined {
  const key = Object.keys(value).find((name) => name !== "hooks" && name !== "description");
  if (key === undefined) return undefined;
  const remedy = /^[A-Z]/.test(key) ? 'Move it into "hooks".' : "Remove that key.";
  return { key, problem: `has the key "${key}" at its top`, remedy };
}

// Codex took over the shape of Claude Code's events and answers.
export const dialect: Dialect = { ...claude, refusalOf };
