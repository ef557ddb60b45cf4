import { basename, dirname } from "node:path";
import { oncePer } from "@lorewalk/core/internal";
import { allFilesOf } from "../all-files.ts";
import { child, foldersDown } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { KINDS, traitsOf } from "../kinds.ts";
import { SKILL_FILE } from "../listing/find.ts";
import type { AgentContext, Listed, Unlisted, Verdict } from "../types.ts";
import { omittedVerdict } from "./verdicts.ts";

const isCommandLine = (entry: Pick<Listed, "kind">): boolean => traitsOf(entry).isData === true;

const entriesOf = oncePer(({ listed, listedOnRead }: AgentContext) => {
  const entries = [...listed, ...listedOnRead].filter((entry) => !isCommandLine(entry));
  return new Map(entries.reverse().map((entry) => [entry.realPath, entry]));
});

const lossesOf = oncePer(
  ({ unlisted }: AgentContext) =>
    new Map(
      unlisted
        .filter((one) => !isCommandLine(one))
        .reverse()
        .map((one) => [one.path, one]),
    ),
);

export const listedAs = (run: Run, context: AgentContext, file: string): Listed | undefined =>
  entriesOf(context).get(run.source.realPath(file) ?? file);

/** What keeps `file`, or the folder that holds it, out of the lists. */
export function unlistedAs(run: Run, context: AgentContext, file: string): Unlisted | undefined {
  const losses = lossesOf(context);
  if (losses.size === 0) return undefined;
  const real = run.source.realPath(file);
  const own =
    losses.get(file) ??
    [...losses.values()].find(({ path }) => real && run.source.realPath(path) === real);
  // The file that counts in its place may be lost too, and that is then the cause.
  if (own?.cause === "duplicate") return losses.get(own.by?.path ?? "") ?? own;
  const above = own
    ? undefined
    : foldersDown(run.gitRoot, dirname(file))
        .map((at) => losses.get(at))
        .find(Boolean);
  return (
    own ?? (above && { ...above, reason: `is in ${run.name(above.path)}, which ${above.reason}` })
  );
}

export function listedVerdict(run: Run, entry: Listed): Verdict {
  const { kind, name, trigger, globs, cut, misread = [] } = entry;
  const when = globs
    ? `once it reads a file that matches "${globs.join('", "')}"`
    : trigger
      ? `when it reads a file in ${run.name(run.catalog.folderOf(entry.path, run.gitRoot))}`
      : "at launch";
  const how = cut?.nameOnly
    ? ` by name only (${cut.reason})`
    : cut
      ? `, with its description cut (${cut.reason})`
      : "";
  const sentences = [
    kind === "output-style"
      ? `${run.agent.name} sends its body at launch, as the chosen output style.`
      : `${run.agent.name} lists it ${when} as the ${traitsOf({ kind }).noun} "${name}"${how}. Its body is sent only once it is used.`,
    ...misread.map(({ reason }) => `${run.agent.name} ${reason}.`),
  ];
  const remedy = cut?.remedy ?? misread[0]?.remedy;
  const loaded = trigger ? "on-read" : "launch";
  return {
    agent: run.agent.id,
    loaded,
    as: kind,
    reason: sentences.join(" "),
    chain: [],
    ...(globs && { globs }),
    ...(remedy && { remedy }),
  };
}

/** For a file that the agent takes settings, servers or hooks from. */
export function settingsVerdict(
  run: Run,
  context: AgentContext,
  file: string,
): Verdict | undefined {
  const path = context.settingsFiles.find(
    (read) => run.source.realPath(read) === run.source.realPath(file),
  );
  if (!path) return undefined;
  const error = context.diagnostics.find((one) => one.path === path && one.severity === "error");
  if (error) {
    const by = { path, line: error.line };
    return omittedVerdict(run, {
      cause: "invalid",
      reason: `is invalid (${run.at(by)}): ${error.message.replace(/\.$/, "")}`,
      by,
      remedy: error.hint,
    });
  }
  const named = context.listed.filter((entry) => entry.path === path && isCommandLine(entry));
  const faults = context.unlisted.filter(
    (one) => one.path === path && one.cause !== "switched-off",
  );
  if (faults[0] && named.length === 0 && run.catalog.matching(run.name(file))[0]?.kind === "mcp")
    return omittedVerdict(run, faults[0]);
  const adds = named.map(({ kind, name }) => `the ${traitsOf({ kind }).noun} "${name}"`).join(", ");
  const sentences = [
    `${run.agent.name} takes settings from it at launch, and does not send its text.`,
    ...(adds ? [`What ${adds} will add to the prompt is unknown.`] : []),
    ...faults.map(({ reason }) => `It ${reason}.`),
  ];
  return {
    agent: run.agent.id,
    loaded: "launch",
    as: "settings",
    reason: sentences.join(" "),
    chain: [],
  };
}

/** For a file that the agent reads or runs, but not as a part of the prompt that is modelled. */
function otherFileVerdict(run: Run, file: string): Verdict | undefined {
  const { id, name, otherFiles = [] } = run.agent;
  const own = allFilesOf(run.catalog)
    .matching(run.name(file))
    .find((known) => otherFiles.some((other) => other.name === known.name));
  if (!own) return undefined;
  const { noun, sent } = KINDS[own.kind];
  const reason = `${name} takes it for a ${noun} by its name. When it does so is not modelled.`;
  const base = {
    agent: id,
    reason:
      own.kind === "settings" || own.kind === "mcp"
        ? `${name} takes settings from it. When it does so is not modelled.`
        : reason,
    chain: [],
  };
  return sent === "nothing"
    ? { ...base, loaded: "launch", as: "settings" }
    : { ...base, loaded: "never", cause: "on-request" };
}

/** For a part of a plug-in, which would be listed if that were enabled. */
function pluginVerdict(run: Run, file: string): Verdict | undefined {
  const { listsPlugins, otherFiles = [] } = run.agent;
  const names = otherFiles.flatMap(({ kind, name }) =>
    listsPlugins && kind === "plugin" ? name : [],
  );
  const isPart =
    /[\\/](?:skills|commands|agents|output-styles)[\\/].*\.md$/.test(file) &&
    !run.catalog.matching(run.name(file))[0];
  const root =
    isPart &&
    foldersDown(run.gitRoot, dirname(file)).findLast(
      (folder) => run.present(folder, names).length > 0,
    );
  if (!root || (basename(file) !== SKILL_FILE && /[\\/]skills[\\/]/.test(file.slice(root.length))))
    return undefined;
  return omittedVerdict(run, {
    cause: "switched-off",
    reason: `is a part of the plug-in in ${run.name(root)}, which does not load in a session that starts here`,
    remedy:
      "Enable the plug-in in the start folder's settings. lorewalk settings lists those that are.",
  });
}

/** For a file of a kind that this agent looks for under other names. */
export function elsewhereVerdict(run: Run, file: string): Verdict | undefined {
  const unmodelled = otherFileVerdict(run, file) ?? pluginVerdict(run, file);
  if (unmodelled) return unmodelled;
  const [{ kind = undefined } = {}] = run.catalog.matching(run.name(file));
  const wanted = basename(file) === SKILL_FILE ? "skill" : kind;
  if (!wanted || KINDS[wanted].sent === "whole") return undefined;
  const { name, files } = run.agent;
  const places = files.filter((own) => own.kind === wanted).map((own) => own.name.split("/**")[0]);
  const plural = `${KINDS[wanted].noun}s`;
  const isFolder = !KINDS[wanted].isData;
  return omittedVerdict(run, {
    cause: "not-read",
    reason:
      places.length > 0
        ? `is not where ${name} looks for ${plural}: ${places.join(", ")}`
        : `is not a file that ${name} reads`,
    remedy:
      places.length > 0 && isFolder
        ? `Link it into ${places[0]}.`
        : "Nothing is wrong if it is meant for another agent.",
  });
}

/** For one of the files that come with a skill. */
export function skillFileVerdict(
  run: Run,
  context: AgentContext,
  file: string,
): Verdict | undefined {
  const skill = foldersDown(run.gitRoot, dirname(file))
    .map((folder) => listedAs(run, context, child(folder, SKILL_FILE)))
    .findLast(Boolean);
  if (!skill) return undefined;
  const reason = `is among the files of the skill "${skill.name}", so it arrives only if the model uses that skill and opens it`;
  return omittedVerdict(run, {
    cause: "on-request",
    reason,
    by: { path: skill.path },
    remedy: `Make sure that ${SKILL_FILE} mentions it.`,
  });
}
