/* What history can be asked. Questions and answers are plain data, with paths from the root. */
import type { FileKind } from "@lorewalk/agents/internal/kinds";
import type { Pin } from "../manifests/manifest.ts";

/** A claim in a document, by the words around it. An edit elsewhere in its line does not renew it. */
export interface Passage {
  file: string;
  words: string;
}

/** Did this path lead to something when it was written? */
export interface PathQuestion extends Passage {
  kind: "path";
  /** The ways to read it, the likeliest first. */
  routes: string[];
  /** The folders that it may start from, nearest first. */
  bases: string[];
  /** It may also be the end of one longer path, in this folder. */
  within?: string;
  isFolder?: boolean;
  isGlob?: boolean;
}

export interface Fate {
  /** The commit that removed or moved it. */
  commit: string;
  now?: string;
  /** More than its bytes shows that `now` is the same file. */
  isCertain?: boolean;
  /** The highest folder that went with it, or else the path itself, and where that went. */
  top: { path: string; now?: string };
}

export interface PathAnswer {
  path: string;
  /** Whether it was there when the words were written, or went with that commit or before it. */
  went: "later" | "together" | "earlier";
  /** Nothing, if its removal is not committed yet. */
  fate?: Fate;
}

/** Which source file had this name when it was written? */
export interface NameQuestion extends Passage {
  kind: "name";
  name: string;
  /** Only this file counts. */
  in?: string;
}

/** Which of these files had this script or target when it was written? */
export interface TargetQuestion extends Passage {
  kind: "target";
  name: string;
  in: string[];
}

/** What did the manifests for a folder say of this language or dependency when it was written? */
export interface PinQuestion extends Passage {
  kind: "pin";
  keys: string[];
  folder: string;
}

/** What has the repository lost since this document was added? */
export interface LossQuestion {
  kind: "lost-tools" | "lost-dependencies";
  file: string;
  folder: string;
}

export interface Written {
  /** The commit that wrote the words. */
  written: string;
}

export interface Answers {
  path: PathAnswer;
  name: Written & { path: string; isDefined: boolean };
  target: Written & { path: string };
  pin: Written & { pins: Pin[] };
  "lost-tools": { name: string; kind: FileKind; path: string }[];
  "lost-dependencies": string[];
}

export type Dated = PathQuestion | NameQuestion | TargetQuestion | PinQuestion;
export type Question = Dated | LossQuestion;
export type AnswerTo<Q extends Question> = Answers[Q["kind"]];
