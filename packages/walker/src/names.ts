import { UsageError } from "@lorewalk/core";

/** A name being followed down the tree: `.claude/rules/*.md` after `.claude`, say. */
export interface Trail {
  /** Its index in `names`. */
  name: number;
  /** The index of the segment that the next entry must match. */
  segment: number;
  /** The folder where the name began. */
  owner: string;
}

const ANY_FOLDERS = "**";

/** `*` is the only wildcard, so the pieces between can be looked for in turn, in linear time. */
function matches(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [head = "", ...pieces] = pattern.split("*");
  const tail = pieces.pop() as string;
  if (!name.startsWith(head)) return false;
  let from = head.length;
  for (const piece of pieces) {
    const at = name.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return name.length - tail.length >= from && name.endsWith(tail);
}

function toSegments(name: string): string[] {
  // Every folder is searched, so a leading `**/` adds nothing.
  const segments = name.replace(/^(?:\*\*\/)+/, "").split("/");
  if (segments.some((segment) => segment === "" || segment === "." || segment === "..")) {
    throw new UsageError(`"${name}" is not a file name, or a path below a folder.`);
  }
  return segments.at(-1) === ANY_FOLDERS ? [...segments, "*"] : segments;
}

/** The wanted names, compiled. */
export class Names {
  readonly #segments: string[][];
  /** By first character: whether any name can start so. It spares most entries all other tests. */
  readonly starts = new Uint8Array(128);

  constructor(names: readonly string[]) {
    this.#segments = names.map(toSegments);
    for (const [first = ""] of this.#segments) {
      if (first.startsWith("*")) this.starts.fill(1);
      else this.starts[first.charCodeAt(0) & 127] = 1;
    }
  }

  mayBegin(entry: string): boolean {
    return this.starts[entry.charCodeAt(0) & 127] === 1;
  }

  /** A trail for every name whose first segment is `entry`. */
  begin(owner: string, entry: string): Trail[] {
    const trails: Trail[] = [];
    this.#segments.forEach((segments, name) => {
      if (matches(segments[0] as string, entry)) trails.push({ name, segment: 0, owner });
    });
    return trails;
  }

  /** The first trail that a file called `entry` completes. */
  completedBy(trails: readonly Trail[], entry: string): Trail | undefined {
    return trails.find(({ name, segment }) => {
      const segments = this.#segments[name] as string[];
      const last = segments.length - 1;
      const reached = segments.slice(segment, last).every((step) => step === ANY_FOLDERS);
      return reached && matches(segments[last] as string, entry);
    });
  }

  /** Whether the trail ends in a plain name, which a folder should not have. */
  endsExactly({ name }: Trail): boolean {
    return !this.#segments[name]?.at(-1)?.includes("*");
  }

  /** The trails that go on inside a folder called `entry`. */
  continuedBy(trails: readonly Trail[], entry: string): Trail[] {
    const next = new Map<string, Trail>();
    const add = (trail: Trail, segment: number): void => {
      const key = `${trail.name} ${segment}`;
      if (!next.has(key)) next.set(key, { ...trail, segment });
    };
    for (const trail of trails) {
      const segments = this.#segments[trail.name] as string[];
      let at = trail.segment;
      for (; segments[at] === ANY_FOLDERS; at++) add(trail, at);
      if (at < segments.length - 1 && matches(segments[at] as string, entry)) add(trail, at + 1);
    }
    return [...next.values()];
  }
}
