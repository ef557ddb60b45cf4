import { join } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import { once } from "@lorewalk/core/internal";
import { linesIn, plainLine } from "./lines.ts";
import { byEffect, hasBody, type Told, textAt, toldOf } from "./told.ts";
import type { TreeChange } from "./tree-change.ts";
import type { FileChange, LostText } from "./types.ts";

interface Loss {
  agent: AgentId;
  path: string;
  from: string | undefined;
  reason: string;
  lines: Set<string>;
  directories: Set<string>;
}

function reasonFor(path: string, context: AgentContext, side: Surveyor): string {
  const entry = [...context.launch, ...context.onRead].find((one) =>
    toldOf(one).files.includes(path),
  );
  if (entry?.cut) return "is cut short by the agent's limit";
  if (entry) return "has it in a comment or in front matter, which the agent takes out";
  const omission = [...context.omitted, ...context.unlisted].find(
    (one) => side.real(one.path) === path,
  );
  return omission?.reason ?? "is not among the files that the agent loads there";
}

/** The files that the text at launch says to read, from the root. */
const pointedAt = ({ launch }: AgentContext): string[] =>
  launch.flatMap(({ text }) =>
    [...text.matchAll(/\bread `(?:\.\.\/)*([^`\n]+)`/gi)].flatMap(([, route]) => route ?? []),
  );

/**
 * Finds the lines that an agent no longer gets although they still stand. A deleted line is no
 * loss, as the diff shows it. Nor is one that moved to a file which the agent gets somewhere,
 * or is told to read, as by a pointer that `split` leaves.
 */
export class Losses {
  readonly #before: Surveyor;
  readonly #after: Surveyor;
  readonly #change: TreeChange;
  readonly #files: Map<string, FileChange>;
  readonly #movedTo = new Map<string, string>();
  readonly #lines = new Map<string, Set<string>>();
  readonly #found = new Map<string, Loss>();

  constructor(before: Surveyor, after: Surveyor, change: TreeChange, files: readonly FileChange[]) {
    this.#before = before;
    this.#after = after;
    this.#change = change;
    this.#files = new Map(files.map((file) => [file.path, file]));
    for (const { path, hunks } of files) {
      for (const { change, text, moved } of hunks.flatMap(({ lines }) => lines))
        if (moved && change === "added") this.#movedTo.set(plainLine(text), path);
    }
  }

  #linesOf(text: string): Set<string> {
    if (!this.#lines.has(text)) this.#lines.set(text, linesIn(text));
    return this.#lines.get(text) as Set<string>;
  }

  /** The body of a skill counts, since the model can ask for it. */
  #toldIn(side: Surveyor, { launch, onRead, listed, listedOnRead }: AgentContext): Told[] {
    const bodies = [...listed, ...listedOnRead]
      .filter(hasBody)
      .map(({ realPath }) => ({ files: [realPath], text: textAt(side, realPath) }));
    return [...[...launch, ...onRead].map(toldOf), ...bodies];
  }

  /** `everywhere` holds all of the agent's sessions after the change. */
  compare(
    pairs: readonly [was: AgentContext, is: AgentContext][],
    everywhere: readonly AgentContext[],
  ): void {
    const after = this.#after;
    let anywhere: Set<string> | undefined;
    const getsAnywhere = (line: string): boolean => {
      anywhere ??= new Set(
        [
          ...new Set(
            everywhere.flatMap((context) => this.#toldIn(after, context).map(({ text }) => text)),
          ),
        ].flatMap((text) => [...this.#linesOf(text)]),
      );
      return anywhere.has(line);
    };
    for (const [was, is] of pairs) {
      const texts = new Set(this.#toldIn(after, is).map(({ text }) => text));
      const pointed = once(() =>
        pointedAt(is)
          .map((route) => join(after.root, route))
          .flatMap((path) => (this.#files.has(path) ? [this.#linesOf(textAt(after, path))] : [])),
      );
      for (const { files, text } of this.#toldIn(this.#before, was)) {
        if (texts.has(text)) continue;
        const kept = [...texts].map((other) => this.#linesOf(other));
        const homes = files.map((file) => this.#change.pathAfter(file));
        const standing = homes.map((path) =>
          this.#linesOf(after.real(path) === path ? textAt(after, path) : ""),
        );
        for (const line of this.#linesOf(text)) {
          if (kept.some((lines) => lines.has(line))) continue;
          const stays = files[standing.findIndex((lines) => lines.has(line))];
          const path = stays ? this.#change.pathAfter(stays) : this.#movedTo.get(line);
          const from = path === stays ? undefined : (stays ?? files[0]);
          if (!path || (from && (getsAnywhere(line) || this.#canAskFor(is.agent, path)))) continue;
          if (!from || !pointed().some((lines) => lines.has(line)))
            this.#note(is, path, from, line);
        }
      }
    }
  }

  #canAskFor(agent: AgentId, path: string): boolean {
    const { reach = [] } = this.#files.get(path) ?? {};
    return reach.some(({ how, agents }) => how === "on-request" && agents.includes(agent));
  }

  #note(context: AgentContext, path: string, from: string | undefined, line: string): void {
    const { agent, directory } = context;
    const key = `${agent}\0${path}`;
    const loss = this.#found.get(key) ?? {
      ...{ agent, path, from, reason: reasonFor(path, context, this.#after) },
      ...{ lines: new Set<string>(), directories: new Set<string>() },
    };
    loss.lines.add(line);
    loss.directories.add(directory);
    this.#found.set(key, loss);
  }

  /** The most text first. */
  list(): LostText[] {
    const rows = [...this.#found.values()].map(({ lines, directories, ...loss }) => ({
      ...loss,
      lines: [...lines],
      directories: [...directories],
    }));
    return byEffect(rows).sort((a, b) => b.lines.length - a.lines.length);
  }
}
