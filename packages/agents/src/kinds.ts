/* What follows from a file's kind. A new kind is one row. It imports nothing, so a page can use it. */

export interface KindTraits {
  /** One of them, within a sentence. For a file of several, such as servers, one of those. */
  noun: string;
  /** The heading of their list. */
  heading?: string;
  /** The model gets the whole text, an entry in a list, the text if it looks for it, or nothing. */
  sent: "whole" | "entry" | "on-request" | "nothing";
  /** It is JSON, TOML or YAML, and has no text that could move to another file. */
  isData?: boolean;
  /** An agent's list says what became of it. Any other stands in the folder that it is for. */
  isListed?: boolean;
  /** The model or the user picks it for one task. Its front matter may grant tools. */
  isOnDemand?: boolean;
  /** It runs, or can make something run, so what is not understood in it matters. */
  canRun?: boolean;
  /** The keys of its front matter that every agent knows, for an editor to offer. */
  keys?: Readonly<Record<string, string>>;
}

const NAMED = {
  name: "The name that it is listed under",
  description: "What it does, and when to use it",
};
const OFFERED = { sent: "entry", isListed: true, isOnDemand: true, canRun: true } as const;

const TABLE = {
  instructions: { noun: "instruction file", sent: "whole" },
  rule: { noun: "rule", sent: "whole" },
  settings: { noun: "setting", sent: "nothing", isData: true, canRun: true },
  skill: { noun: "skill", heading: "Skills", ...OFFERED, keys: NAMED },
  subagent: {
    noun: "sub-agent",
    heading: "Sub-agents",
    ...OFFERED,
    keys: { ...NAMED, tools: "The only tools that it has", model: "The model that runs it" },
  },
  command: {
    noun: "command",
    heading: "Commands",
    ...OFFERED,
    keys: { description: "What it does" },
  },
  "output-style": {
    noun: "output style",
    heading: "Output style",
    sent: "entry",
    isListed: true,
    keys: { ...NAMED, "keep-coding-instructions": "Keep the agent's own instructions on coding" },
  },
  mcp: {
    noun: "MCP server",
    heading: "MCP servers",
    sent: "nothing",
    isData: true,
    isListed: true,
    canRun: true,
  },
  hooks: {
    noun: "hook",
    heading: "Hooks that add text",
    sent: "nothing",
    isData: true,
    isListed: true,
    canRun: true,
  },
  plugin: { noun: "plug-in manifest", sent: "nothing", isData: true, canRun: true },
  setup: { noun: "set-up file", sent: "nothing", isData: true, canRun: true },
  script: { noun: "script", sent: "nothing", canRun: true },
  resource: { noun: "resource", sent: "on-request" },
  note: { noun: "note", sent: "on-request" },
  ignore: { noun: "ignore file", sent: "nothing" },
  unknown: { noun: "unknown file", sent: "nothing" },
} satisfies Record<string, KindTraits>;

export type FileKind = keyof typeof TABLE;

export const KINDS: Readonly<Record<FileKind, KindTraits>> = TABLE;

export const kindsWith = (test: (traits: KindTraits) => unknown): FileKind[] =>
  (Object.keys(KINDS) as FileKind[]).filter((kind) => test(KINDS[kind]));

/** Of a file, or of an entry in a list, where one hook has the kind `hook`. Others have none. */
export const traitsOf = ({ kind }: { kind: string }): Partial<KindTraits> =>
  kind === "hook" ? KINDS.hooks : Object.hasOwn(KINDS, kind) ? KINDS[kind as FileKind] : {};

export const isSentWhole = (file: { kind: string }): boolean => traitsOf(file).sent === "whole";

export const isOnDemand = (file: { kind: string }): boolean => traitsOf(file).isOnDemand === true;
