import type { AgentId } from "@lorewalk/agents";
import type { ProjectSettings, SurveyedFile, Unused } from "@lorewalk/agents/internal";
import { clip } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Repository } from "../repository.ts";

export interface SettingsFile extends ProjectSettings {
  agent: AgentId;
}

/** `file`, if it is a file of settings or hooks that a judged agent accepts. */
export function settingsFile(
  repository: Repository,
  { path, folder, known }: SurveyedFile,
): SettingsFile | undefined {
  const agent = known.find(
    ({ kind, owner }) =>
      kind === "settings" ||
      kind === "hooks" ||
      (owner && repository.agent(owner).settings?.inFrontMatter?.includes(kind)),
  )?.owner;
  if (!agent || !repository.agents.includes(agent)) return undefined;
  const read = repository.source.read(path);
  const parsed = read.ok ? repository.agent(agent).settings?.parse(read.bytes, path) : undefined;
  return parsed?.ok ? { ...parsed, path, folder, agent } : undefined;
}

const LOST = {
  hook: "never runs this hook",
  permission: "ignores this rule",
  setting: "ignores this",
};

/** What does nothing in a settings file, of one kind. */
export function unusedIn(
  repository: Repository,
  file: SettingsFile,
  kind: Unused["kind"],
): Report[] {
  const { name, settings } = repository.agent(file.agent);
  return [...(settings?.unused?.(file, repository) ?? [])]
    .filter((item) => item.kind === kind)
    .map(({ keys, subject, reason, remedy, isPlain, isHarmless }) => ({
      path: repository.real(file.path),
      line: file.lineOf(keys),
      ...(isHarmless && { severity: "info" }),
      subject,
      agents: [file.agent],
      message: `${isPlain ? "" : `${name} ${LOST[kind]}: `}"${clip(subject)}" ${reason}.`,
      hint: remedy,
      ...(!isPlain && {
        cause: `${name} ${kind === "hook" ? "never runs" : "ignores"} these. Each ${reason}.`,
      }),
    }));
}
