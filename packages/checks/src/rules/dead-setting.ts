import { resolve } from "node:path";
import { globMatcher, type Selector, stringsOf, valueAt } from "@lorewalk/agents/internal";
import { clip, isInside } from "@lorewalk/core/internal";
import { literalsOf, prefixOf } from "@lorewalk/syntax/glob";
import type { Report } from "../finding.ts";
import { likelyPath, withRightCase } from "../paths.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { type SettingsFile, settingsFile, unusedIn } from "../settings/files.ts";

/** Whether a value selects a file, or may on another machine. */
function selects(
  repository: Repository,
  folder: string,
  value: string,
  selector: Selector,
): boolean {
  const path = resolve(folder, prefixOf(value));
  if (/^[~/]|[$:]/.test(value) || !isInside(path, repository.root)) return true;
  if (repository.isIgnored(path) || repository.source.lstat(resolve(folder, value))) return true;
  if (selector !== "glob")
    return selector !== "path" && repository.index.endingWith(value).length > 0;
  // It is tried in each folder from the start up.
  const matches = globMatcher(`**/${value.replace(/^(?:\.{1,2}\/)+/, "")}`);
  return repository.index.some(literalsOf(value.replace(/^(?:\.\.\/)+/, "")), matches);
}

function* emptySelections(repository: Repository, file: SettingsFile): Iterable<Report> {
  const { path, folder, agent } = file;
  for (const [keys, selector] of repository.agent(agent).settings?.selectors ?? []) {
    const values = stringsOf(valueAt(file.value, keys));
    const ignored = selector === "plain-name" ? values.filter((value) => /[\\/]/.test(value)) : [];
    for (const value of ignored) {
      yield {
        path: repository.real(path),
        line: file.lineOf([...keys, values.indexOf(value)]),
        subject: value,
        agents: [agent],
        message: `${repository.agentName(agent)} ignores "${clip(value)}" in ${keys.join(".")}, which takes only names without a folder.`,
        hint: "Move the file to the folder that it is for, and give only its name.",
      };
    }
    const empty = values.filter(
      (value) => !ignored.includes(value) && !selects(repository, folder, value, selector),
    );
    for (const value of empty) {
      // A list of names is a list of choices, and a name that an agent knows is no slip.
      const isSpare =
        selector.endsWith("name") &&
        (empty.length < values.length || repository.surveyor.catalog.guides.includes(value));
      const likely =
        withRightCase(repository, folder, value) ?? likelyPath(repository, folder, value);
      if (isSpare && !likely) continue;
      yield {
        path: repository.real(path),
        line: file.lineOf([...keys, values.indexOf(value)]),
        ...(isSpare && { severity: "info" }),
        subject: value,
        agents: [agent],
        message: `"${clip(value)}" in ${keys.join(".")} matches nothing in this repository.`,
        hint: likely ? `Did you mean "${likely}"?` : "Correct or remove it.",
      };
    }
  }
}

export const deadSetting = builtIn({
  id: "dead-setting",
  severity: "warning",
  summary: "A setting that its agent ignores, or that matches nothing.",
  scope: "path",
  *check(found, repository) {
    const file = settingsFile(repository, found);
    if (!file) return;
    yield* unusedIn(repository, file, "setting");
    yield* emptySelections(repository, file);
  },
});
