import { isTimeout, withTimeLimit } from "@lorewalk/core/internal";
import { blurred, isGarbled } from "./garbled.ts";
import type { Run } from "./run.ts";

/** After this many limits' worth of matching in one run, no further pattern is started. */
const LIMITS_PER_RUN = 3;

/** Tests JavaScript patterns under a time limit. */
export function boundedTester(timeoutMs = 1000): Pick<Run, "test" | "filter"> {
  let spentMs = 0;
  const bounded = <T>(
    pattern: string,
    flags: string | undefined,
    work: (fits: (subject: string) => boolean) => T,
  ): T | "timeout" => {
    const formOf = isGarbled(pattern) ? blurred : (text: string): string => text;
    const expression = new RegExp(formOf(pattern), flags);
    if (spentMs > timeoutMs * LIMITS_PER_RUN) return "timeout";
    try {
      return withTimeLimit(timeoutMs, () => {
        const started = Date.now();
        const found = work((subject) => expression.test(formOf(subject)));
        spentMs += Date.now() - started;
        return found;
      });
    } catch (error) {
      // A pattern can also run out of stack, which leaves its answer just as unknown.
      if (isTimeout(error)) spentMs += timeoutMs;
      return "timeout";
    }
  };
  return {
    test: (pattern, subjects, flags) => bounded(pattern, flags, (fits) => subjects.some(fits)),
    filter: (pattern, subjects) =>
      bounded(pattern, undefined, (fits) => new Set(subjects.filter(fits))),
  };
}
