import type { AgentEvent, Dialect } from "@lorewalk/agents/internal/dialects";
import type { HookMoment, HooksConnection } from "@lorewalk/agents/manifests";
import { type Diagnostic, printable } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import type { Host } from "../host.ts";
import { partsAt } from "../moments.ts";
import type { AnswerOptions, InstallPart } from "../types.ts";

/** Claude Code replaces a longer context with a preview, and Codex cuts it. */
const MAX_CONTEXT = 10_000;
const MAX_NOTICES = 5;
const GAP = "\n\n";

/** The longest start of `text` that fits `room` with `marker`, cut at a line's end if it has one. */
export function fit(text: string, room: number, marker = "[The rest did not fit.]"): string {
  if (text.length <= room) return text;
  const start = text.slice(0, Math.max(0, room - marker.length - 1));
  const lineEnd = start.lastIndexOf("\n");
  const kept =
    lineEnd > start.length / 2 ? start.slice(0, lineEnd) : start.replace(/[\ud800-\udbff]$/, "");
  return kept && `${kept}\n${marker}`;
}

/** One run of the hook: its event, and the answer that the parts build up. */
export class HookCall {
  readonly host: Host;
  readonly options: AnswerOptions;
  readonly hooks: HooksConnection;
  readonly dialect: Dialect;
  readonly event: AgentEvent;
  readonly moment: HookMoment;
  readonly memory: Host["memory"];
  /** The parts that run. */
  readonly parts: Set<InstallPart>;
  readonly #context: string[] = [];
  readonly #notices = new Set<string>();
  denial: string | undefined;

  constructor(
    host: Host,
    options: AnswerOptions,
    { hooks, dialect, event, moment }: Pick<HookCall, "hooks" | "dialect" | "event" | "moment">,
  ) {
    this.host = host;
    this.options = options;
    this.hooks = hooks;
    this.dialect = dialect;
    this.event = event;
    this.moment = moment;
    this.memory = host.memory;
    this.parts = new Set(partsAt(hooks, moment).filter((part) => !options.without?.includes(part)));
  }

  /** How many more characters the model can be given. */
  get room(): number {
    return this.#context.reduce((left, text) => left - text.length - GAP.length, MAX_CONTEXT);
  }

  get context(): string {
    return this.#context.join(GAP);
  }

  tellModel(text: string): void {
    const fitting = fit(text, this.room);
    if (fitting) this.#context.push(fitting);
  }

  tellUser(text: string): void {
    this.#notices.add(`lorewalk: ${printable(text.slice(0, 600))}`);
  }

  /** A path as the agent, in its start folder, would write it. */
  short(path: string): string {
    const { dir } = this.host;
    return printable(isInside(path, dir) ? relativePosix(dir, path) || "." : path);
  }

  /** Passes a result on, after showing the user what is wrong in it. */
  noted<T extends { diagnostics: readonly Diagnostic[] }>(result: T): T {
    for (const { severity, path, line, message } of result.diagnostics) {
      if (severity !== "info")
        this.tellUser(`${this.short(path)}${line ? `:${line}` : ""}: ${message}`);
    }
    return result;
  }

  /** Runs a part, unless it is left out. Its fault is shown, and costs only itself. */
  async part<T>(name: InstallPart, work: () => Promise<T>): Promise<T | undefined> {
    if (!this.parts.has(name)) return undefined;
    try {
      return await work();
    } catch (error) {
      this.tellUser(`${name} did not run. ${(error as Error).message}`);
      return undefined;
    }
  }

  output(): object {
    const notices = [...this.#notices].slice(0, MAX_NOTICES);
    const hidden = this.#notices.size - notices.length;
    if (hidden > 0) notices.push(`lorewalk: ${hidden} more.`);
    const message = notices.join("\n");
    if (message && this.hooks.hidesMessages) this.tellModel(`Tell the user:\n${message}`);
    return this.dialect.write({
      name: this.event.name ?? "",
      context: this.context,
      message,
      denial: this.denial,
    });
  }
}
