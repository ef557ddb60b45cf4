/** How `lorewalk install` connects an agent. An agent without one can't be installed into. */
export interface Connection {
  /** Its folder in the home. A `variable` names it instead, or with `below` the folder above. */
  userFolder: { path: string; variable?: string; below?: string };
  /** What its settings may hold besides JSON. */
  tolerates?: readonly ("comments" | "trailing-commas")[];
  mcp?: McpConnection;
  hooks?: HooksConnection;
}

export type ConnectScope = "local" | "project" | "user";

/**
 * The files of each scope, from the user's folder or else the repository's root. The first scope
 * is the default. Of several names, one that exists is taken, and else the first.
 */
export type ConnectFiles = Partial<Record<ConnectScope, readonly [string, ...string[]]>>;

export interface McpConnection {
  /** Without it, the agent keeps its own list, and the user runs `AGENT mcp add`. */
  settings?: {
    files: ConnectFiles;
    /** The key of the map of servers. */
    key: string;
    /** `{command, args}`, or `{type: "local", command: [...]}`. */
    form: "args" | "list";
    /** Arguments that a server in the user's settings needs to find the project. */
    userArgs?: readonly string[];
  };
  /** The largest result that it passes on whole, if that is less than most take. */
  resultBytes?: number;
}

/** When an event happens. `start` and `compact` matter only to memory. */
export type HookMoment =
  | "start"
  | "prompt"
  | "tool:pre"
  | "tool:post"
  | "subagent:pre"
  | "subagent:post"
  | "compact"
  | "stop";

/**
 * A tool's own names for the arguments that guards look at. `urls` is a text that holds some. A
 * search has a `pattern`, and a `glob` chooses its files. Of several names, the first given counts.
 */
export type ArgumentNames = Partial<
  Record<
    "command" | "workdir" | "path" | "paths" | "urls" | "pattern" | "glob",
    string | readonly string[]
  >
>;

/** The shape of its events and answers is code, and stands in its folder's dialect.ts. */
export interface HooksConnection {
  files: ConnectFiles;
  /**
   * Groups of hooks under each event, or a JavaScript plug-in. The two flat forms have a command for
   * each shell (`list`), or one for all (`commands`).
   */
  form: "groups" | "list" | "commands" | "plugin";
  events: Readonly<Record<string, HookMoment>>;
  /**
   * Its tools by their names in HOOKS.yaml. One with `patch` writes or edits what a patch names, and
   * one with `change` is both a write and an edit.
   */
  tools: Readonly<Record<string, string>>;
  /** By tool, the arguments that it names otherwise than HOOKS.yaml does. */
  arguments?: Readonly<Record<string, ArgumentNames>>;
  /** By tool, what an argument is when the call leaves it out. */
  defaults?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** `install` adds these hooks unasked, with instructions and memory, and no MCP server. */
  byDefault?: boolean;
  /** What a hook's time limit counts. Default: seconds. */
  timeoutUnit?: "milliseconds";
  /** The key by which a hook chooses PowerShell, where that is not the only shell on Windows. */
  shellKey?: string;
  /** The variable that holds the folder in which it started. */
  startVariable?: string;
  /** It reads project settings only in the folder in which it starts. */
  startFolderOnly?: boolean;
  /**
   * Given a relative path that does not exist, these tools look for a file that ends with it, unless
   * the argument that is named here is empty.
   */
  guessesPaths?: Readonly<Record<string, string>>;
  /** A sub-agent's tool calls look like the main agent's. */
  hidesSubagents?: boolean;
  /** It does not show the user a hook's message, so the model is asked to pass it on. */
  hidesMessages?: boolean;
  /** The setting that switches all hooks off, and more files that may hold it. */
  offSwitch?: { key: readonly string[]; value: boolean; files?: ConnectFiles };
  /** The setting that lists hooks to leave out, by their names or commands. */
  offList?: readonly string[];
  /** It runs a hook only once this file in its user folder holds the hook's hash. */
  trustFile?: string;
}
