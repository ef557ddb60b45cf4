/** A file, and where known its line, counted from 1. */
export interface Place {
  path: string;
  line?: number;
}

/** Whose file it is. An import has the scope of the file that imports it. */
export type Scope = "managed" | "user" | "project" | "local" | "memory" | "extension";

export type OmissionCause =
  /** Another file is taken in its place. */
  | "hidden"
  /** The agent does not look for this name, or not in this folder. */
  | "not-read"
  /** Earlier files used up a cap. */
  | "cap"
  | "too-large"
  /** A pattern in the settings, or a key in the file's front matter, rules it out. */
  | "excluded"
  | "switched-off"
  | "untrusted"
  /** The main conversation gets it, and this sub-agent does not. */
  | "subagent"
  /** It is a link that leads out of the folder that the agent keeps to. */
  | "link-outside"
  | "empty"
  | "unreadable"
  /** The same file, or the same text, is sent under another name. */
  | "duplicate"
  /** It loads once a file that matches its globs is read. */
  | "conditional"
  /** It loads when the model or the user asks for it. */
  | "on-request"
  /** The agent takes these lines out: a comment, or front matter. */
  | "stripped"
  /** A URL, which the agent fetches and lorewalk does not. */
  | "remote"
  /** `path` was to be read, and reading it loads nothing. */
  | "read-refused"
  | "import-missing"
  | "import-cycle"
  | "import-depth"
  | "import-extension"
  | "import-outside"
  /** The target exists, but the agent does not take this spelling for an import of it. */
  | "import-syntax"
  /** The agent follows no imports, or none in this kind of file. */
  | "import-unsupported";
