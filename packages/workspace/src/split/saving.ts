import { join } from "node:path";
import { type SplitInput, Splitter } from "@lorewalk/split";
import type { Session } from "../session.ts";
import { openSplit } from "./input.ts";
import type { SplitOptions, SplitSaving } from "./types.ts";

/** An agent has a cap that `split` may not raise. Then only the proof tells which moves stand. */
const hasFixedCap = ({ surveyor: { catalog, root }, agents, obstacle }: SplitInput): boolean =>
  agents
    .flatMap((id) => catalog.agent(id).syncKeys ?? [])
    .some(({ takes, files: [name = ""] }) => takes === "cap" && obstacle(root, join(root, name)));

export async function splitSaving(
  session: Session,
  options: Pick<SplitOptions, "agents"> = {},
): Promise<SplitSaving> {
  const opened = await openSplit(session, options);
  const splitter = new Splitter(opened.input);
  if (splitter.moves().length > 0 && hasFixedCap(opened.input))
    await (await import("./split.ts")).proved(session, opened, splitter);
  return { tokens: splitter.saving(), moves: splitter.moves().length };
}
