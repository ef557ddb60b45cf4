import { posix } from "node:path";
import type { Finding } from "../finding.ts";
import { hasPathShape } from "../stale/mention.ts";
import type { History, Proof } from "./history.ts";
import type { PathQuestion, Suspect } from "./question.ts";

const short = (commit: string): string => commit.slice(0, 9);

/** The new path, written from the same folder as the old one was. */
function rewritten({ editable, file }: PathQuestion, was: string, now: string): string | undefined {
  if (!editable || !hasPathShape(now)) return undefined;
  const { route, isLink } = editable;
  const own = posix.dirname(file);
  if (posix.join(own, route) === was && (isLink || route.startsWith("../")))
    return posix.relative(`/${own}`, `/${now}`);
  if (!`/${was}`.endsWith(`/${route}`)) return undefined;
  const base = was.slice(0, was.length - route.length);
  return now.startsWith(base) ? now.slice(base.length) : undefined;
}

function withPath(finding: Finding, question: PathQuestion, proof: Proof): Finding {
  const { path, fate, isOnly } = proof;
  // If several paths may have been meant, the fate of one would mislead.
  if (!fate || !isOnly) return finding;
  const { commit, now, top } = fate;
  const fateOf = (place: string | undefined): string =>
    `commit ${short(commit)} ${place ? "moved" : "removed"} it`;
  const insert = now ? rewritten(question, path, now) : undefined;
  const { line = 1, subject } = finding;
  const { route: remove = "", column = 1 } = question.editable ?? {};
  return {
    ...finding,
    message: `"${subject}" no longer exists: ${fateOf(now)}.`,
    hint: now ? `It is now "${insert ?? now}".` : finding.hint,
    commit,
    cause: `"${top.path}" no longer exists: ${fateOf(top.now)}${top.now ? ` to "${top.now}"` : ""}.`,
    ...(insert && {
      fix: {
        kind: "edit",
        path: finding.path,
        description: `Change "${remove}" to "${insert}"`,
        edits: [{ line, column, remove, insert }],
      },
    }),
  };
}

function settled(suspect: Suspect, proof?: Proof): Finding | [] {
  if (suspect.needsProof && (!proof || suspect.isExcused?.())) return [];
  const { question, needsProof: _, isExcused: __, ...finding } = suspect;
  if (!proof || !question) return finding;
  if (question.kind === "path") return withPath(finding, question, proof);
  const hint = `It was in ${proof.path} when this line was written, at commit ${short(proof.written)}.`;
  return { ...finding, hint };
}

/** The findings that need no history. */
export const withoutHistory = (suspects: readonly Suspect[]): Finding[] =>
  suspects.flatMap((suspect) => settled(suspect));

/** The findings that stand once history has been asked, with what it says of them. */
export async function withHistory(
  suspects: readonly Suspect[],
  history: History,
): Promise<Finding[]> {
  const questions = suspects.flatMap(({ question }) => question ?? []);
  const answers = await history.answer(questions);
  const proofs = new Map(questions.map((question, i) => [question, answers[i]]));
  return suspects.flatMap((suspect) =>
    settled(suspect, suspect.question && proofs.get(suspect.question)),
  );
}
