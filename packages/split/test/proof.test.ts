import { prose, shop } from "@lorewalk-dev/testkit/shop";
import { expect, test } from "vitest";
import { split } from "./split.ts";

const GUIDE = `# Shop\n\n${prose("general")}\n## Orders (\`packages/api\`)\n\n${prose("order")}`;
const LINE = prose("order", 1);

/** The causes for which the proof fails, once the new file's text has been changed. */
function causesAfter(spoil) {
  const change = (edits) =>
    edits.map((edit) => (edit.kind === "create" ? { ...edit, text: spoil(edit.text) } : edit));
  const { did, failures } = split(shop(GUIDE), { change });
  expect(did).toHaveLength(1);
  return [...new Set(failures.map(({ cause }) => cause))];
}

test("the proof passes a sound move, and fails one that loses or repeats a line", () => {
  expect(causesAfter((text) => text)).toEqual([]);
  expect(causesAfter((text) => text.replace(LINE, ""))).toEqual(["lost"]);
  expect(causesAfter((text) => text + LINE)).toEqual(["repeated"]);
});
