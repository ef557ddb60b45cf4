import { resolve } from "node:path";
import type { Report } from "../finding.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { type SettingsFile, settingsFile, unusedIn } from "../settings/files.ts";
import { scriptUses } from "../settings/scripts.ts";

/** A script that is missing is `stale-path`'s to report. */
function* lostScripts(repository: Repository, file: SettingsFile): Iterable<Report> {
  const { agent, folder } = file;
  const { name, quirks, connect } = repository.agent(agent);
  for (const { at, script, event, isDirect, base: from } of scriptUses(repository, file)) {
    const path = resolve(folder, script);
    const { type, size } = repository.source.stat(path) ?? {};
    if (type !== "file" || size === 0) continue;
    const base = { ...at, subject: script, agents: [agent] };
    if (
      isDirect &&
      !/\.(?:cmd|bat|exe|ps1)$/.test(script) &&
      !repository.isExecutable(repository.real(path))
    ) {
      yield {
        ...base,
        message: `${name} can't run "${script}": it is not executable.`,
        hint: `Run chmod +x on it, and commit that.`,
      };
    } else if (
      from === "current" &&
      event &&
      quirks?.hooksFollowCd?.except.includes(event) === false
    ) {
      yield {
        ...base,
        message: `${name} looks for "${script}" in its current folder, so this hook fails after any cd.`,
        cause: `${name} looks for these scripts in its current folder, so their hooks fail after any cd.`,
        hint: `Start the path with "$${connect?.hooks?.startVariable}"/.`,
      };
    }
  }
}

export const deadHook = builtIn({
  id: "dead-hook",
  severity: "warning",
  summary: "A hook that can never fire, or whose script can't be run.",
  scope: "path",
  *check(found, repository) {
    const file = settingsFile(repository, found);
    if (file) yield* [...unusedIn(repository, file, "hook"), ...lostScripts(repository, file)];
  },
});
