import { builtIn } from "../rule.ts";

export const personalFileCommitted = builtIn({
  id: "personal-file-committed",
  severity: "warning",
  summary: "One person's file, tracked by git.",
  scope: "path",
  *check({ path, name, known }, repository) {
    const { owner, kind } = known.find(({ personal }) => personal) ?? {};
    if (!owner || !repository.isTracked(path)) return;
    if (repository.hasListedAgents && !repository.agents.includes(owner)) return;
    const what = kind === "settings" ? "permissions and settings" : "instructions";
    yield {
      path,
      line: 1,
      agents: [owner],
      message: `${name} is tracked, so one person's ${what} apply to everyone, and nobody can keep a private version.`,
      hint: "Untrack it with git rm --cached, and add it to .gitignore.",
    };
  },
});
