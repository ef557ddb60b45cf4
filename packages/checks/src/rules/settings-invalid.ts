import type { Project } from "../project.ts";
import type { Report } from "../rule.ts";

/** Each agent finds these itself, while it loads its settings. */
export function* settingsInvalid(project: Project): Iterable<Report> {
  for (const { agent, diagnostics } of project.starts) {
    for (const { rule, ...diagnostic } of diagnostics) {
      if (rule === "settings-invalid")
        yield { ...diagnostic, subject: diagnostic.message, agents: [agent] };
    }
  }
}
