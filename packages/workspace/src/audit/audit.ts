import { type Audited, auditOf, openAudit } from "@lorewalk/checks/internal";
import type { Diagnostic } from "@lorewalk/core";
import type { Session } from "../session.ts";
import { openSurvey } from "../survey.ts";
import { configuredFiles } from "./configured.ts";
import type { AuditOptions, AuditResult } from "./types.ts";

/** The inventory of the working tree. */
export async function auditWorkingTree(
  session: Session,
  options: AuditOptions,
): Promise<Audited & { walked: Diagnostic[] }> {
  const dir = session.folder(options.dir);
  const { surveyor, view, files, listFiles, diagnostics } = await openSurvey(session, {
    ...options,
    dir,
    asRepository: true,
  });
  const inputs = {
    ...view,
    root: session.root,
    files,
    listFiles,
    configured: configuredFiles(session),
  };
  return { ...openAudit(surveyor, inputs), walked: diagnostics };
}

export async function audit(session: Session, options: AuditOptions): Promise<AuditResult> {
  const audited = await auditWorkingTree(session, options);
  const { items, unknown } = auditOf(audited, session.folder(options.dir));
  const ids = new Set(items.flatMap(({ agents }) => agents));
  const named = audited.repository.allFiles.agents.filter(({ id }) => ids.has(id));
  return {
    root: session.root,
    items,
    unknown,
    files: audited.files.filter(({ isLink }) => !isLink).length,
    agentNames: Object.fromEntries(named.map(({ id, name }) => [id, name])),
    diagnostics: session.report(audited.walked),
  };
}
