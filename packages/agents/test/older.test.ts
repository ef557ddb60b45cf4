/* Cases that an older version gets otherwise. What is known of that version must explain each. */
import { join } from "node:path";
import { diskSource } from "@lorewalk/source";
import { expect, test } from "vitest";
import { BUILT_IN } from "../src/built-in.ts";
import { isOlder, olderBehaviours, piecesOf } from "../src/older.ts";
import { built, casesIn, contextOf } from "./replay.ts";

const cases = casesIn(join(import.meta.dirname, "../older"));

test.for(cases.map((c) => [c.observedWith, c.id, c]))("%s: %s", ([label, , recorded]) => {
  const { c, root } = built(recorded);
  const context = contextOf(c, root);
  const version = label.split(" ").at(-1);
  const { older } = BUILT_IN.find(({ id }) => id === c.agent);
  const possible = older.filter(({ goneIn }) => isOlder(version, goneIn));
  const { launch = [], onRead = [], listed = [], listedOnRead = [] } = c.expected;
  const source = diskSource();
  const real = (path) => source.realPath(path) ?? path;
  const got = new Set(
    [...launch, ...onRead, ...listed, ...listedOnRead].map((path) => real(join(root, path))),
  );
  const pieces = piecesOf(context).filter(
    ({ fate }) => (fate === "listed") === (c.kind === "listing"),
  );
  const explained = (piece) => olderBehaviours(possible, source, context, piece).length > 0;
  const isMarked = ({ text }) =>
    c.agent === "claude" && c.kind !== "listing" ? true : (text ?? "MARK(").includes("MARK(");
  const sent = new Set(
    pieces.filter(({ fate }) => fate !== "omitted").map(({ path }) => real(path)),
  );
  const differing = pieces.filter((piece) =>
    piece.fate === "omitted"
      ? got.has(real(piece.path)) && !sent.has(real(piece.path))
      : isMarked(piece) && !got.has(real(piece.path)),
  );
  expect(
    differing.filter((piece) => !explained(piece)).map(({ path }) => path.slice(root.length)),
  ).toEqual([]);
  expect(pieces.some(explained)).toBe(true);
});
