import { blocksOf } from "./blocks.ts";

/** A heading and the lines up to the next one, of any depth. */
export interface Section {
  /** The text above the first heading has an empty one, of depth 0. It may have no lines. */
  heading: string;
  depth: number;
  line: number;
  endLine: number;
}

/** Every line is in exactly one section. A heading inside a list or a quote starts none. */
export function sectionsOf(document: { text: string }): Section[] {
  const headings = (blocksOf(document) ?? []).filter((block) => block.type === "heading");
  const starts = [{ text: "", depth: 0, line: 1 }, ...headings];
  const lineCount = document.text.split(/(?<=\n)/).length;
  return starts.map(({ text, depth, line }, i) => ({
    heading: text.replaceAll("\n", " "),
    depth,
    line,
    endLine: (starts[i + 1]?.line ?? lineCount + 1) - 1,
  }));
}
