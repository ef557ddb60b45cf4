import type { OmissionCause, Place, Scope } from "../places.ts";

export type ListedKind = "skill" | "subagent" | "command" | "output-style" | "mcp" | "hook";

/** A way in which an agent reads a file otherwise than its author meant. */
export interface Misreading {
  code: /** YAML takes the rest of the line for a comment. */
    | "cut-at-hash"
    /** The front matter is dropped, or has no description, so a line of the text stands in. */
    | "front-matter-dropped"
    | "no-description"
    /** `disable-model-invocation` does not hide it. */
    | "switch-ignored";
  line: number;
  /** Completes a sentence that starts with the agent's name. */
  reason: string;
  remedy: string;
}

/** Something that the model is told of, and can ask for. */
export interface Listed extends Place {
  realPath: string;
  kind: ListedKind;
  name: string;
  scope: Scope;
  /** The entry as the agent writes it. It is empty where only running something would tell. */
  text: string;
  /** `null` where only running something would tell. */
  tokens: number | null;
  truncated: boolean;
  /** Why the description is shortened, or left off. */
  cut?: {
    by: "budget" | "length" | "setting";
    nameOnly: boolean;
    reason: string;
    remedy: string;
  };
  misread?: Misreading[];
  /** The file whose reading lists it. */
  trigger?: string;
  globs?: readonly string[];
  /** A sub-agent that gets no instruction file at launch, except the organisation's. */
  omitsFiles?: true;
  /** It runs lorewalk: these are the arguments from `mcp` or `adapter` on. */
  lorewalk?: string[];
}

/** A skill, sub-agent, command, style or server that the model is not told of. */
export interface Unlisted extends Place {
  kind: ListedKind;
  /** `invalid` is broken or incomplete front matter. `misplaced` is a wrong name or depth. */
  cause: OmissionCause | "invalid" | "misplaced" | "broken-link";
  /** Completes a sentence that starts with the file's name. */
  reason: string;
  remedy?: string;
  /** The file or setting responsible. */
  by?: Place;
  globs?: readonly string[];
}
