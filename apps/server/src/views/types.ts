/*
 * What the page shows. The live page and the static report get the same data. Paths in the
 * repository are relative to its root and written with `/`; the root itself is ".".
 */
import type { SessionsResult, StatusResult } from "@lorewalk/workspace";

export interface Place {
  path: string;
  line?: number;
}

export interface Finding extends Place {
  rule: string;
  severity: "error" | "warning" | "info";
  message: string;
  hint?: string;
}

/** What the view's command reports on stderr. */
export interface Warned {
  findings: Finding[];
}

export interface Overview {
  /** The agent that is shown until one is chosen: the first in use. */
  firstAgent?: string;
  name: string;
  /** The folder that was opened. */
  start: string;
  agents: { id: string; name: string; version: string; evidence: string }[];
  /** `folder` is the one that a file guides. */
  files: { path: string; kind: string; folder: string }[];
}

type SplitPassage = Place & { heading: string; tokens: number };

export interface Split extends Warned {
  /** Tokens at launch at the root. */
  agents: { agent: string; before: number; after: number; pointers: number }[];
  /** The files that get text, the most first. */
  places: { path: string; tokens: number; moves: (SplitPassage & { evidence: string[] })[] }[];
  suggestions: (SplitPassage & { reason: string })[];
}

export interface Limit {
  name: string;
  description: string;
  unit: string;
  limit: number;
  used: number;
  /** Set for a cap on each file: the file that comes closest. */
  path?: string;
}

export interface Piece {
  path: string;
  scope: string;
  reason: string;
  onRead: boolean;
  tokens: number;
  text: string;
  /** Where the text is not the file's own: each line's number in the file, or 0 for one from elsewhere. */
  lines?: number[];
  /** Some or all of the text is private, and left out. */
  withheld?: boolean;
  /** Other clones do not have it, so the budget and the check leave it out. */
  personal?: boolean;
  cut?: { line: number; reason: string; remedy: string; text: string; tokens: number };
}

/** An entry in one of the agent's lists: a skill, a sub-agent, a command, a server or a hook. */
export interface Offer extends Place {
  kind: string;
  name: string;
  onRead: boolean;
  /** Unset where only running something would tell. */
  tokens?: number;
  text: string;
  personal?: boolean;
  /** Why its description is shortened. */
  cut?: string;
}

export interface LeftOut {
  path: string;
  reason: string;
  remedy?: string;
  by?: Place;
  /** It can still load later, as a rule with globs does. */
  waiting: boolean;
  /** The file loads, and only some of its lines are taken out. */
  isPart?: boolean;
  /** Set for a file that a cap drops whole. */
  lostTokens?: number;
  text?: string;
}

export interface Exploration {
  /** The start folder. */
  from: string;
  /** The file that the agent then reads. */
  read?: string;
  pieces: Piece[];
  leftOut: LeftOut[];
  listed: Offer[];
  unlisted: LeftOut[];
  settingsFiles: string[];
  limits: Limit[];
  /** The tokens of the files and of the lists. */
  totals: Record<"launch" | "listed" | "onRead", number>;
  findings: Finding[];
}

export type Reach = "launch" | "on-read" | "cut" | "dropped" | "never";

export interface Coverage {
  /** `reach` is in the order of the overview's agents. A link has the `realPath` that it leads to. */
  rows: { path: string; realPath?: string; kind: string; from: string; reach: Reach[] }[];
}

export interface Why {
  verdicts: {
    agent: string;
    reach: Reach;
    isOnRequest: boolean;
    reason: string;
    remedy?: string;
    places: Place[];
  }[];
}

export interface Search extends Warned {
  /** With `wholeFrom`, the verdicts are on the whole file, for a start in that folder. */
  matches: (Place & Why & { excerpt: string; wholeFrom?: string })[];
  total: number;
}

/** A file, or a section of one, with the number of start folders that load it. */
export interface Costly extends Place {
  heading?: string;
  tokens: number;
  folders: number;
}

export interface Budget extends Warned {
  rows: {
    directory: string;
    files: number;
    bytes: number;
    tokens: number;
    listedTokens: number;
    totalTokens: number;
    /** How many servers and hooks add text of unknown size. */
    unknown: number;
    limits: Limit[];
  }[];
}

export interface Sync extends Warned {
  /** The command whose plan this is. */
  command: string;
  /** A report has no plan for an agent that the repository does not use. */
  isPlanned: boolean;
  isUsed: boolean;
  /** For all the agents that the command serves. */
  changes: { path: string; verb: string; reason: string; replaces: boolean; diff: string }[];
  /** The agent's figures, before and after. */
  tally: { title: string; before: number; after: number }[];
  /** How the tally counts. */
  note: string;
  /** What the agent would still miss. Each has one cause, and is told by its first. */
  gaps: { reason: string; remedy: string; places: { path: string; directory: string }[] }[];
  /** The other remarks of the command. */
  remarks: (Place & { text: string })[];
}

export interface Summary
  extends Omit<
      StatusResult,
      "root" | "directory" | "problems" | "audit" | "baseline" | "diagnostics"
    >,
    Warned {
  problems: (Finding & { count: number })[];
  audit: Omit<StatusResult["audit"], "risky"> & { risks: (Place & { message: string })[] };
  /** How many findings the baseline accepts. */
  accepted: number;
}

export interface Imports {
  edges: { from: string; to: string; line: number; missing?: boolean }[];
  cycles: string[][];
  findings: Finding[];
}

export interface Setting {
  /** The keys, joined by dots. */
  name: string;
  /** As JSON. It is unset for a private file. */
  value?: string;
  source: string;
  line?: number;
}

export interface Settings {
  /** Weakest first. */
  layers: { scope: string; path: string }[];
  values: (Setting & { pointer: string; overrides: Setting[] })[];
  /** Claude Code's own hooks. */
  hooks: Hooks["hooks"];
  /** Settings files that it passes over, and why. */
  ignored: (Place & { reason: string })[];
  findings: Finding[];
}

export interface Hooks {
  hooks: (Place & {
    name?: string;
    points: string[];
    action: string;
    filters: string[];
    /** Such as "live" or "off". */
    state?: string;
    reason?: string;
    /** Its event, match and action are in a private file. */
    withheld?: true;
    /** The setting that switches it off. */
    offBy?: Place;
  })[];
  findings: Finding[];
}

export interface Audit extends Warned {
  items: (Place & {
    kind: string;
    label: string;
    note?: string;
    value: string;
    agents: string[];
    scripts: string[];
    risks: string[];
    plugin?: string;
  })[];
  unknown: { path: string; reason: string; mayRun: boolean }[];
}

export interface Sessions
  extends Warned,
    Pick<SessionsResult, "edits" | "differences" | "skippedRows"> {
  total: number;
  agents: { name: string; sessions: number }[];
  starts: { path: string; sessions: number }[];
  /** An idle skill was listed every time, and never used. */
  files: (SessionsResult["files"][number] & { isIdle: boolean })[];
  /** How many more files are outside the repository. */
  withheld: number;
}

/** Each view's parameters and its data. */
export interface Views {
  overview: [Record<never, never>, Overview];
  status: [Record<never, never>, Summary];
  place: [{ path: string }, { isFile: boolean }];
  explore: [{ path: string; agent: string; from: string }, Exploration];
  coverage: [{ start: "root" | "own"; from?: string }, Coverage];
  why: [{ path: string; from: string }, Why & Partial<Warned>];
  budget: [{ agent: string; path?: string }, Budget];
  costly: [{ agent: string; by: "file" | "section"; path?: string }, { rows: Costly[] } & Warned];
  search: [{ text: string; from: string }, Search];
  sync: [{ agent: string }, Sync];
  split: [Record<never, never>, Split];
  imports: [Record<never, never>, Imports];
  problems: [Record<never, never>, Warned & { unchecked: string[] }];
  audit: [Record<never, never>, Audit];
  sessions: [{ since?: string }, Sessions];
  settings: [{ path: string }, Settings];
  hooks: [{ path?: string; agent?: string }, Hooks];
  file: [{ path: string }, { text?: string; problem?: string }];
  complete: [{ path: string }, { entries: { path: string; isFolder: boolean }[] }];
}

export type ViewName = keyof Views;

export interface Status {
  /** Counts the changes seen. */
  generation: number;
  watching: "starting" | "events" | "polling";
  /** Why the server polls. */
  notice?: string;
}
