import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { HooksConnection, Manifest } from "@lorewalk/agents/manifests";
import type { Diagnostic } from "@lorewalk/core";
import type { Hook } from "@lorewalk/hooks";
import { COMMON_TOOLS, guardsTools, isEnabled, nameOf, pointsOf } from "@lorewalk/hooks/internal";
import { commonNames } from "../adapter/tools.ts";
import { agentsOf } from "../agents.ts";
import type { CheckedHooks, Host } from "../host.ts";
import { lenderOf } from "../lender.ts";
import type { DoctorResult, GuardStatus } from "../types.ts";
import { shortPath, type Wiring, wiringOf } from "./connection.ts";
import { sharingOf } from "./sharing.ts";

/** The findings of `hooks check` after which a hook does not do its job. */
const FATAL = ["hook-unknown-action", "hook-bad-pattern", "hook-block-undone", "hook-missing-file"];

/** Why the hook would do nothing in any agent. */
function ownFault(hook: Hook, { hooks, trust, diagnostics }: CheckedHooks): string | undefined {
  if (!isEnabled(hook)) return 'It has "enabled: false".';
  const { _source, _line } = hook;
  const next = hooks.find((other) => other._source === _source && other._line > _line);
  const own = diagnostics.filter(
    ({ path, line = 0 }) => path === _source && line >= _line && line < (next?._line ?? Infinity),
  );
  const fatal = own.find(({ rule, severity }) => severity === "error" && FATAL.includes(rule));
  const stopsNothing = !pointsOf(hook).some((point) => point.endsWith(":tool:pre"));
  const late = stopsNothing && own.find(({ rule }) => rule === "hook-cannot-block");
  const misspelt =
    [hook.match?.tool].flat().length <= 1 &&
    pointsOf(hook).length === 1 &&
    own.find(({ rule }) => rule === "hook-never-fires");
  const finding = fatal || late || misspelt;
  if (finding) return finding.message;
  const { state, grants = [] } = trust.find(({ path }) => path === _source) ?? {};
  // A filter that is not allowed to run counts as matching, so a plain block still holds.
  if (
    state === "allowed" ||
    hook.action === "block" ||
    !grants.some(({ line }) => line === _line)
  ) {
    return undefined;
  }
  const why = state === "changed" ? "has changed since it was allowed" : "has not been allowed";
  return `Its file ${why}. Run lorewalk hooks allow.`;
}

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Why the hook's `tool` filter meets no call of this agent. An MCP tool is anyone's. */
function toolFault(hook: Hook, hooks: HooksConnection, wiring: Wiring, all: readonly Manifest[]) {
  const names = [hook.match?.tool ?? []].flat();
  const commonFor = (name: string): string | undefined =>
    COMMON_TOOLS.find((common) => sameName(common, name)) ??
    all
      .flatMap(({ connect }) => Object.entries(connect?.hooks?.tools ?? {}))
      .find(([tool]) => sameName(tool, name))?.[1];
  const tools = names.flatMap((name) => {
    if (!commonFor(name)) return name;
    return Object.keys(hooks.tools).filter((tool) =>
      [tool, ...commonNames(hooks, tool)].some((each) => sameName(each, name)),
    );
  });
  if (names.length === 0 || tools.some(wiring.sees)) return undefined;
  if (tools.length > 0) return `The matcher of its hook leaves out ${tools.join(", ")}.`;
  const [name = ""] = names;
  const common = commonFor(name)?.replace(/patch|change/, "edit") ?? name;
  return `It has no tool "${names.join('" or "')}".${sameName(common, name) ? "" : ` Write "${common}" for every agent.`}`;
}

function connectionWarnings(host: Host, { name }: Manifest, { installed }: Wiring): Diagnostic[] {
  const [first, second] = installed;
  if (!first) return [];
  const warn = (rule: string, path: string, message: string): Diagnostic[] => [
    { rule, severity: "warning", path, message },
  ];
  const [program = "/"] = first.words;
  const folders = (host.env.PATH ?? host.env.Path ?? "").split(delimiter);
  const isFound = (at: string): boolean =>
    ["", ".cmd", ".exe"].some((end) => existsSync(join(at, program + end)));
  const differs = second && second.words.join(" ") !== first.words.join(" ");
  return [
    ...(/[\\/]/.test(program) || folders.some(isFound)
      ? []
      : warn(
          "install-not-on-path",
          first.file.path,
          `${name}'s hooks start "${program}", which is not on this PATH. They fail unless it is on the agent's.`,
        )),
    ...(differs
      ? warn(
          "install-other-scope",
          second.file.path,
          `${name} also has lorewalk's hooks in ${shortPath(host, first.file.path)}, so each runs twice.`,
        )
      : []),
  ];
}

/** `inUse` are the agents that the repository uses. */
export async function doctor(host: Host, inUse: readonly string[] = []): Promise<DoctorResult> {
  const sharing = sharingOf(host);
  const checked = await host.hooks.check();
  const all = agentsOf(host);
  const faults = new Map(checked.hooks.map((hook) => [hook, ownFault(hook, checked)]));
  const lost = checked.diagnostics.filter(
    ({ rule }) => rule === "hooks-invalid" || rule === "hooks-too-deep",
  );
  const unloaded = [...new Map(lost.toReversed().map((each) => [each.path, each])).values()].map(
    ({ path, line = 1, message }): GuardStatus => ({
      name: shortPath(host, path),
      live: false,
      reason: message,
      blocks: true,
      _source: path,
      _line: line,
    }),
  );
  const diagnostics: Diagnostic[] = [];
  const agents = all.map((manifest) => {
    const lender = lenderOf(host, manifest);
    const wiring = wiringOf(host, lender ?? manifest, lender && manifest.id);
    const hooks = (lender ?? manifest).connect?.hooks;
    if (!lender) diagnostics.push(...connectionWarnings(host, manifest, wiring));
    const guards = checked.hooks.map((hook): GuardStatus => {
      const points = pointsOf(hook);
      const fires = points.some((point) => wiring.points.has(point));
      const reason =
        wiring.reason ??
        faults.get(hook) ??
        (fires && hooks
          ? toolFault(hook, hooks, wiring, all)
          : `It never fires "${points.join('" or "')}".`);
      const { _source, _line } = hook;
      const name = nameOf(hook) ?? `${shortPath(host, _source)}:${_line}`;
      const unshared = sharing.ofFile(_source);
      const remarks = { ...(reason && { reason }), ...(unshared && { unshared }) };
      return { name, live: !reason, blocks: guardsTools(hook), ...remarks, _source, _line };
    });
    const [first] = wiring.installed;
    const unshared = sharing.ofConnection(wiring.installed);
    return {
      agent: manifest.id,
      inUse: inUse.includes(manifest.id),
      ...(unshared && { unshared }),
      installed: !lender && first !== undefined,
      ...(first && { path: first.file.path }),
      ...(wiring.reason && { reason: wiring.reason }),
      guards: [...guards, ...unloaded],
    };
  });
  const judged = agents.filter((agent) => agent.inUse || agent.installed);
  const allLive = (judged.length > 0 ? judged : agents).every(({ guards }) =>
    guards.every(({ live, blocks }) => live || !blocks),
  );
  return { allLive, agents, diagnostics };
}
