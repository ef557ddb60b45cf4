import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { findSecrets } from "@lorewalk/core";
import { findLabelledSecrets, positionFinder } from "@lorewalk/core/internal";
import { documentKinds } from "../project.ts";
import { builtIn } from "../rule.ts";

const BLANK = /x{6}|X{6}|\*{3}|\.{3}|your|placeholder|redacted|changeme|[<>{}$%[\]]/i;
const SAMPLE_PASSWORD =
  /^(?:pass(?:word)?\d*|pwd|secret|token|postgres|root|admin|test|user|dev|guest|example)$/i;
const LOCAL_HOST = /^@(?:localhost|127\.|0\.0\.0\.0|[\w-]+[:/\s`]|[\w.-]*example\.)/;

const LOCAL_SERVER = /\b(?:Host|Server|Data Source)=(?:localhost|127\.0\.0\.1|\(local)[^\n"']*$/i;

/** A URL names its host after the password, and a connection string before it. */
const isForLocalHost = (text: string, start: number, end: number): boolean =>
  LOCAL_HOST.test(text.slice(end, end + 100)) ||
  LOCAL_SERVER.test(text.slice(Math.max(0, start - 200), start));

/** The finding never holds the key: it goes into logs and pull requests. */
export const secret = builtIn({
  id: "secret",
  severity: "warning",
  summary: "A key or password.",
  inFixtures: "same",
  scope: "file",
  kinds: documentKinds(() => true),
  *check(document) {
    const { path, text } = document;
    const found = traitsOf(document).isData ? findLabelledSecrets(text) : findSecrets(text);
    const positionAt = found.length > 0 ? positionFinder(text) : undefined;
    for (const { kind, start, end } of found) {
      const value = text.slice(start, end);
      const isPassword = kind === "url-password";
      if (kind !== "private-key" && BLANK.test(value)) continue;
      if (isPassword && (SAMPLE_PASSWORD.test(value) || isForLocalHost(text, start, end))) continue;
      const shown = isPassword || kind === "private-key" ? "" : ` "${value.slice(0, 4)}…"`;
      yield {
        path,
        ...positionAt?.(start),
        ...(/example|_test_/i.test(value) && { severity: "info" }),
        subject: kind + shown,
        message: `The ${kind.replace("-", " ")}${shown} here reaches everyone with a clone, and may reach the model's provider.`,
        hint: "Revoke it, and refer to an environment variable instead.",
      };
    }
  },
});
