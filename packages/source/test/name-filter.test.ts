import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { NameFilter } from "../src/name-filter.ts";

test("it never rejects a match: as text, as bytes, or at the end of a path", () => {
  const random = seeded(5);
  const text = (least, most) =>
    Array.from({ length: least + random.below(most) }, () => random.pick([..."abcXY.-é€😀"])).join(
      "",
    );
  let rejected = 0;
  for (let round = 0; round < 500; round++) {
    const patterns = Array.from({ length: 1 + random.below(round % 50 ? 4 : 60) }, () => {
      const literal = random.chance(0.5) ? text(1, round % 20 ? 5 : 200) : undefined;
      return { literal, head: literal ?? text(0, 3), tail: literal ?? text(0, 3) };
    });
    const filter = new NameFilter(patterns);
    const answers = (name) => {
      const path = Buffer.from(`é/${name}`);
      return [
        filter.passes(name),
        filter.passesBytes(path, 3, path.length),
        filter.passesPath(path, 0, path.length),
        filter.firstBytes[path[3]] !== 0,
      ];
    };
    for (const { literal, head, tail } of patterns) {
      const name = literal ?? (head + text(0, 3) + tail || "a");
      expect(answers(name), name).toEqual([true, true, true, true]);
    }
    if (!answers(text(1, 6)).slice(0, 3).includes(true)) rejected++;
  }
  expect(rejected).toBeGreaterThan(250);
});
