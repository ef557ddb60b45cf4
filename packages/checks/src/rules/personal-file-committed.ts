import type { Project } from "../project.ts";
import type { Report } from "../rule.ts";

const PERSONAL = /(?:^|\/)(?:CLAUDE\.local\.md|\.claude\/settings\.local\.json)$/;

export function* personalFileCommitted(project: Project): Iterable<Report> {
  const { files, git } = project.options;
  for (const path of project.agents.includes("claude") || !project.options.agents ? files : []) {
    const name = project.name(path);
    if (!PERSONAL.test(name) || !git?.isTracked(path)) continue;
    const what = name.endsWith(".json") ? "permissions and settings" : "instructions";
    yield {
      path,
      line: 1,
      agents: ["claude"],
      message: `${name} is tracked, so one person's ${what} apply to everyone, who can then keep none of their own.`,
      hint: "Untrack it with git rm --cached, and add it to .gitignore.",
    };
  }
}
