export type When = "launch" | "on-read";

/** Skills and commands share one list, and one set of names. */
export type ListName = "skill" | "subagent";

/** A point in a conversation. Only the order of steps means anything. */
export interface Moment {
  step: number;
  at: string | undefined;
}

export interface Arrival extends Moment {
  /** Absent where the log has the text of several files, joined. */
  path?: string;
  text: string;
  when: When;
}

export interface Offer extends Moment {
  list: ListName;
  name: string;
  path?: string;
  /** Its line in the list. */
  text: string;
  when: When;
  times: number;
}

export interface Use extends Moment {
  list: ListName;
  name: string;
  path?: string;
  times: number;
}

/**
 * What one conversation's model was given and did, as its log has it. It holds the text of
 * instruction files, and paths and names, but nothing that anyone said.
 */
export class Thread {
  /** Absent for the main conversation. */
  readonly subagent: string | undefined;
  readonly arrivals: Arrival[] = [];
  readonly offers = new Map<string, Offer>();
  readonly uses = new Map<string, Use>();
  /** Each file's first read. */
  readonly reads = new Map<string, Moment>();
  readonly edits = new Map<string, { path: string; step: number; times: number }>();
  readonly compactions: Moment[] = [];
  /** The lists of which the log has a record. */
  readonly lists = new Set<ListName>();
  /** The log says which files came at launch. */
  hasLaunch = false;
  /** The step of the model's last answer. What a later read brings may not be in the log yet. */
  answered = -1;
  /** The time of the row that is being read. */
  at: string | undefined;
  #step = 0;
  readonly #texts = new Map<string, string>();

  constructor(subagent?: string) {
    this.subagent = subagent;
  }

  #next(): Moment {
    return { step: ++this.#step, at: this.at };
  }

  load(when: When, path: string | undefined, logged: string): void {
    // A long session gets the same text again after each compaction.
    const text = this.#texts.get(logged) ?? logged;
    this.#texts.set(text, text);
    this.arrivals.push({ ...this.#next(), path, text, when });
  }

  offer(list: ListName, name: string, text: string, path?: string): void {
    const key = `${list} ${path ?? name}`;
    const known = this.offers.get(key);
    const when = this.answered < 0 ? "launch" : "on-read";
    if (known) known.times++;
    else this.offers.set(key, { ...this.#next(), list, name, path, text, when, times: 1 });
    this.lists.add(list);
  }

  use(list: ListName, name: string, path?: string): Use {
    const key = `${list} ${path ?? name}`;
    const use = this.uses.get(key) ?? { ...this.#next(), list, name, path, times: 0 };
    this.uses.set(key, use);
    use.times++;
    return use;
  }

  read(path: string): void {
    if (!this.reads.has(path)) this.reads.set(path, this.#next());
  }

  edit(path: string): void {
    const key = `${this.#step} ${path}`;
    const edit = this.edits.get(key) ?? { path, step: this.#step, times: 0 };
    this.edits.set(key, edit);
    edit.times++;
  }

  compact(): void {
    this.compactions.push(this.#next());
  }

  answer(): void {
    this.answered = this.#step;
  }
}
