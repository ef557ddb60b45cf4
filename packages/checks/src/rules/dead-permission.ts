import { builtIn } from "../rule.ts";
import { settingsFile, unusedIn } from "../settings/files.ts";

export const deadPermission = builtIn({
  id: "dead-permission",
  severity: "warning",
  summary: "A permission rule that is malformed, or has no effect.",
  scope: "path",
  check(found, repository) {
    const file = settingsFile(repository, found);
    return file ? unusedIn(repository, file, "permission") : [];
  },
});
