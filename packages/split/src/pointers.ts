/* The line that sends an agent to a file which it does not load by itself. */
import type { Agent } from "@lorewalk/agents/internal";
import { relativePosix } from "@lorewalk/core/internal";
import type { Destination } from "./destinations.ts";

export const isPointer = (line: string): boolean =>
  /^- Before you work [io]n `.*, read `.*`\.$/.test(line);

/** `from` is the folder of the file that has the line. */
export function pointerTo({ path, folder, globs }: Destination, from: string): string {
  const what = globs
    ? `on ${globs.map((glob) => `\`${glob}\``).join(" or ")}`
    : `in \`${relativePosix(from, folder)}/\``;
  return `- Before you work ${what}, read \`${relativePosix(from, path)}\`.`;
}

export const needsPointer = ({ scoping, sharing }: Agent, { globs }: Destination): boolean =>
  globs ? !scoping : sharing?.neverReads === "below";
