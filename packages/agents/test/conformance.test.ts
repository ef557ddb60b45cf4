import { join } from "node:path";
import { expect, test } from "vitest";
import { casesIn, replay } from "./replay.ts";

/** Set LOREWALK_CASES to replay fresh recordings from another folder. */
const folder = process.env.LOREWALK_CASES ?? join(import.meta.dirname, "../cases");

test.for(casesIn(folder).map((c) => [`${c.agent}/${c.id}`, c] as const))(
  "%s loads what the real agent loaded",
  ([, recorded]) => {
    const { actual, expected } = replay(recorded);
    expect(actual).toEqual(expected);
  },
);
