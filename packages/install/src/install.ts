import { isAbsolute } from "node:path";
import type { ConnectFiles, ConnectScope } from "@lorewalk/agents/manifests";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { type Connected, connectedAgent } from "./agents.ts";
import type { Place } from "./host.ts";
import { type Edit, editJson, editText, readSettings } from "./settings/edit-file.ts";
import { filesOf, type SettingsFile } from "./settings/files.ts";
import { isReworded, setHooks, wantedHooks } from "./settings/hooks.ts";
import { installedHooks } from "./settings/installed.ts";
import { setPlugin } from "./settings/plugin.ts";
import { hasServer, setServer } from "./settings/server.ts";
import { adapterWords, powerShellLine, shellLine } from "./settings/shell.ts";
import type { InstallOptions, InstallPart, InstallResult, UninstallOptions } from "./types.ts";

/** One install or uninstall. Without `start`, which starts lorewalk, things are taken out. */
interface Job {
  place: Place;
  agent: Connected;
  scope?: ConnectScope;
  start?: readonly string[];
}

/** The files of the job's scope. The first is the one that the agent goes by. */
function filesIn(
  { place, agent, scope }: Job,
  files: ConnectFiles,
): [SettingsFile, ...SettingsFile[]] {
  const scopes = Object.keys(files);
  const chosen = scope ?? scopes[0];
  const [first, ...rest] = filesOf(place, agent.connect, files).filter(
    (file) => file.scope === chosen,
  );
  if (first) return [first, ...rest];
  if (chosen === "user") throw new UsageError("There are no user settings: HOME is not set.");
  throw new UsageError(`${agent.id} has no ${chosen} settings. Use ${scopes.join(" or ")}.`);
}

/** The edits of each file, by its path. The server and the hooks may share one. */
type Steps = Map<string, { file: SettingsFile; edits: ((text: string) => string)[] }>;

function addStep(steps: Steps, file: SettingsFile, edit: (text: string) => string): void {
  steps.set(file.path, { file, edits: [...(steps.get(file.path)?.edits ?? []), edit] });
}

/** Works out every change before it makes one, so a file that is left alone stops them all. */
function change(job: Job, hooksWithout: readonly InstallPart[] | undefined, dryRun = false) {
  const { place, agent, start } = job;
  const { mcp, hooks } = agent.connect;
  const steps: Steps = new Map();
  const plugins: [SettingsFile, Edit | undefined][] = [];
  const { settings } = mcp ?? {};
  if (settings) {
    const files = filesIn(job, settings.files);
    const holders = files.filter((file) => hasServer(readSettings(file) ?? "", settings));
    for (const file of holders.length > 0 ? holders : [files[0]]) {
      addStep(steps, file, (text) => setServer(file, settings, text, start));
    }
  }
  if (hooks && hooksWithout) {
    const [file] = filesIn(job, hooks.files);
    const flags = [...new Set(hooksWithout)].sort().flatMap((part) => ["--without", part]);
    const words = start && [...start, ...adapterWords(agent.id), ...flags];
    const wanted = words ? wantedHooks(hooks, words, hooksWithout, place.platform) : new Map();
    const target = { path: file.path, agent: agent.id, hooks };
    if (hooks.form !== "plugin") addStep(steps, file, (text) => setHooks(target, text, wanted));
    else plugins.push([file, editText(file, (text) => setPlugin(file.path, text, words))]);
  }
  const planned = [...steps.values()]
    .map(({ file, edits }): (typeof plugins)[number] => [
      file,
      editJson(file, (text) => edits.reduce((now, edit) => edit(now), text)),
    ])
    .concat(plugins);
  const edits = planned.flatMap(([, edit]) => edit ?? []);
  if (!dryRun) for (const edit of edits) edit.apply();
  const path = edits[0]?.path ?? planned[0]?.[0].path;
  const step = start ? ["add", "lorewalk", "--", ...start, "mcp"] : ["remove", "lorewalk"];
  const line = (place.platform ?? process.platform) === "win32" ? powerShellLine : shellLine;
  const result = {
    agent: agent.id,
    ...(path && { path }),
    changed: edits.length > 0,
    diff: edits.map(({ diff }) => diff).join("\n"),
    changes: edits.map((edit) => ({ path: edit.path, diff: edit.diff })),
    ...(mcp && !settings && { instructions: line([agent.id, "mcp", ...step]) }),
  };
  return { result, files: planned.map(([file]) => file) };
}

const warning = (rule: string, path: string, message: string, hint: string): Diagnostic => ({
  rule,
  severity: "warning",
  path,
  message,
  hint,
});

function pathWarnings({ path, scope }: SettingsFile, start: readonly string[]): Diagnostic[] {
  if (start.some((word) => /\/(?:_npx|dlx)\//.test(word))) {
    const message = "This lorewalk runs from a package manager's cache, which may be emptied.";
    return [
      warning(
        "install-temporary",
        path,
        message,
        "Install lorewalk globally or in the project, and run this again.",
      ),
    ];
  }
  if (scope !== "project" || !start.some((word) => isAbsolute(word))) return [];
  const message =
    "This file is usually committed, and now contains a path that exists only on this machine.";
  return [warning("install-machine-path", path, message, "To share it, use --command lorewalk.")];
}

/** What is lorewalk's in the agent's settings, and was not changed: in other scopes, or reworded. */
function leftovers({ place, agent, start }: Job, done: readonly SettingsFile[]): Diagnostic[] {
  const isDone = (file: SettingsFile): boolean => done.some(({ path }) => path === file.path);
  const installed = installedHooks(place, agent);
  const { settings } = agent.connect.mcp ?? {};
  const servers =
    settings && !start
      ? filesOf(place, agent.connect, settings.files).filter((file) =>
          hasServer(readSettings(file) ?? "", settings),
        )
      : [];
  const elsewhere = [...installed.map(({ file }) => file), ...servers].filter(
    (file) => !isDone(file),
  );
  const reworded = installed.filter(
    ({ file, events }) => isDone(file) && events.some(({ entry }) => entry && isReworded(entry)),
  );
  return [
    ...elsewhere.map(({ path, scope }) =>
      warning(
        "install-other-scope",
        path,
        start
          ? "This file has lorewalk's hooks too, so each may run twice."
          : "lorewalk is still in this file.",
        `To take it out, run lorewalk uninstall ${agent.id} --scope ${scope}.`,
      ),
    ),
    ...installed.flatMap(({ file, refusal }) =>
      refusal && start
        ? warning(
            "install-refused",
            file.path,
            `This file ${refusal.problem}, so ${agent.name} runs none of its hooks.`,
            refusal.remedy,
          )
        : [],
    ),
    ...reworded.map(({ file }) =>
      warning(
        "install-edited",
        file.path,
        "A hook that calls lorewalk has been edited, and was left as it is.",
        "Change or remove it by hand.",
      ),
    ),
  ];
}

export function install(place: Place, options: InstallOptions): InstallResult {
  const { scope, command, without = [], dryRun } = options;
  const agent = connectedAgent(place, options.agent);
  const { hooks } = agent.connect;
  const wantsHooks = hooks?.byDefault || options.with?.includes("guards");
  if (!command?.length) throw new UsageError("The command is empty.");
  if (wantsHooks && !hooks)
    throw new UsageError(`lorewalk does not support ${agent.name}'s hooks.`);
  if (!hooks?.byDefault && without.some((part) => !wantsHooks || part !== "recall")) {
    throw new UsageError(
      `${agent.name} has only one part to leave out: recall, from --with guards.`,
    );
  }
  // Every shell takes "/" on Windows, and not every one takes "\".
  const isWindows = (place.platform ?? process.platform) === "win32";
  const start = command.map((word) => (isWindows ? word.replaceAll("\\", "/") : word));
  const job = { place, agent, scope, start };
  const { result, files } = change(job, wantsHooks ? without : undefined, dryRun);
  const diagnostics = files.flatMap((file) => pathWarnings(file, start));
  if (wantsHooks) diagnostics.push(...leftovers(job, files));
  if (wantsHooks && hooks?.trustFile && result.changed) {
    const message = `${agent.name} silently skips these hooks until you trust them.`;
    const hint = `Start it, and trust them under /hooks. lorewalk doctor says whether they are live.`;
    diagnostics.push(warning("install-needs-trust", result.path ?? place.dir, message, hint));
  }
  return { ...result, diagnostics };
}

export function uninstall(place: Place, options: UninstallOptions): InstallResult {
  const agent = connectedAgent(place, options.agent);
  const { hooks } = agent.connect;
  const job = { place, agent, scope: options.scope };
  // Hooks that were never asked for are no reason to open, or to refuse, one more file.
  const scope = options.scope ?? Object.keys(hooks?.files ?? {})[0];
  const hasHooks =
    hooks?.byDefault || installedHooks(place, agent).some(({ file }) => file.scope === scope);
  const { result, files } = change(job, hasHooks ? [] : undefined, options.dryRun);
  return { ...result, diagnostics: leftovers(job, files) };
}
