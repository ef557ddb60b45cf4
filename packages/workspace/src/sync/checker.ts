import { fingerprintOf } from "@lorewalk/checks";
import { loadingProblems } from "@lorewalk/checks/internal";
import type { SyncStyle } from "@lorewalk/sync";
import type { Checker } from "@lorewalk/sync/internal";
import { checkoutOf, repositoryGit } from "../repo-view.ts";
import type { Session } from "../session.ts";

/** What `check`, as it is configured, says of who loads what. A plan must add nothing to that. */
export function checkerFor(session: Session, style: SyncStyle): Checker {
  const { root, config } = session;
  const { rules, overrides, maxTokens, maxTotalTokens } = config.check ?? {};
  return (surveyor, files, agents) =>
    loadingProblems(surveyor, {
      ...surveyor.view,
      ...{ root, files, agents, overrides, maxTokens, maxTotalTokens },
      // Without links, a repeat is the only way to some texts. The plan lists it.
      rules: { ...rules, ...(style === "import" && { "duplicate-load": "off" }) },
      git: repositoryGit(session),
      submodules: () => checkoutOf(session).submodules(),
      // It would only help to word a hint.
      listFiles: () => [],
    }).map((finding) => ({ ...finding, key: fingerprintOf(finding, root) }));
}
