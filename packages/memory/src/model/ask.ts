import { parseJson, redactSecrets } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { readSession, updateSession } from "../sessions.ts";
import type { Store } from "../store/store.ts";
import { transact } from "../store/transaction.ts";
import { excerpt } from "../text.ts";
import { type Answer, runModel } from "./run.ts";

const MAX_FAILURES = 3;

export interface Question<T> {
  session: string | undefined;
  prompt: string;
  seconds?: number;
  /** Turns what was printed into a value, or says what is wrong with it. */
  validate(output: string): Answer<T>;
}

export const junk = (output: string, wanted: string): Answer<never> => ({
  ok: false,
  reason: `printed "${excerpt(redactSecrets(output).text, 80)}", which is not ${wanted}`,
});

function outermostJson(text: string): unknown {
  const start = text.search(/[[{]/);
  const end = text.lastIndexOf(text[start] === "[" ? "]" : "}");
  const parsed = start < 0 ? undefined : parseJson(text.slice(start, end + 1));
  return parsed?.ok ? parsed.value : undefined;
}

/** The JSON in an answer. Models like to wrap it in a code fence or a sentence. */
export const jsonIn = (output: string): unknown =>
  outermostJson(output) ?? outermostJson(output.split(/^```.*$/m, 2)[1] ?? "");

/** The JSON list in an answer, which may be inside an object, or be one item without its list. */
export function listIn(
  output: string,
  isItem: (json: Record<string, unknown>) => boolean,
): unknown[] | undefined {
  const json = jsonIn(output);
  if (!isRecord(json)) return Array.isArray(json) ? json : undefined;
  return isItem(json) ? [json] : Object.values(json).find(Array.isArray);
}

/** Whether there is a model command that this session has not given up on. */
export function hasModel(store: Store, session: string | undefined): boolean {
  if (!store.options.model) return false;
  if (readSession(store, session).modelFailures < MAX_FAILURES) return true;
  const message = `The model command failed ${MAX_FAILURES} times in a row, so it is not used again in this session.`;
  store.report("info", "model-disabled", store.folder.path, message);
  return false;
}

/** Gives the validated answer, or nothing and a diagnostic. Call it without the lock. */
export async function ask<T>(store: Store, question: Question<T>): Promise<T | undefined> {
  const { model } = store.options;
  if (!model) return undefined;
  const { session, prompt, seconds = 45 } = question;
  const run = await runModel(model, redactSecrets(prompt).text, model.timeoutSeconds ?? seconds);
  const answer = run.ok ? question.validate(run.value) : run;
  if (session !== undefined && (!answer.ok || readSession(store, session).modelFailures > 0)) {
    await transact(store, () => {
      const modelFailures = answer.ok ? 0 : readSession(store, session).modelFailures + 1;
      updateSession(store, session, { modelFailures });
    });
  }
  if (answer.ok) return answer.value;
  const message = redactSecrets(`The model command ${answer.reason}.`).text;
  store.warn("model-failed", store.folder.path, message);
  return undefined;
}
