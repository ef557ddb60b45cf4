/* Sentences with the verdict that each must get. They are model-labelled, and written for this test. */
import { expect, test } from "vitest";
import { check } from "./check.ts";
import { after, found } from "./history.ts";

const sentences = (rows: readonly (readonly string[])[]) =>
  rows.map(([text]) => `${text}\n`).join("\n");
const labelled = (rows: readonly (readonly string[])[], findings) =>
  rows.map(([text], i) => {
    const finding = findings.find(({ line }) => line === 2 * i + 1);
    return [text, finding ? `${finding.severity} ${finding.signal}` : "nothing"];
  });

test("only wording that says a path has gone excuses proof", async () => {
  const rows = [
    ["Never edit `src/mail.ts` by hand.", "warning removed"],
    ["Follow the pattern in `src/mail.ts`.", "warning removed"],
    ["For an example, see `mail.ts`.", "warning removed"],
    ["Keep senders small (e.g. `src/mail.ts`).", "warning removed"],
    ["If you change a template, update `src/mail.ts`.", "warning removed"],
    ["Create a new sender in `src/mail.ts`.", "warning removed"],
    ["Old drafts are removed by `src/mail.ts`.", "warning removed"],
    ["`src/mail.ts` is where bounced addresses get deleted.", "warning removed"],
    ["The optional retry lives in `src/mail.ts`.", "warning removed"],
    ["Der Versand liegt in `src/mail.ts`.", "warning removed"],
    ["邮件逻辑在 `src/mail.ts` 中。", "warning removed"],
    ["Use short names, like `mail.ts`.", "info sample-name"],
    ["`src/mail.ts` was removed.", "nothing"],
    ["`src/mail.ts` has been replaced by the queue.", "nothing"],
    ["`src/mail.ts` no longer exists.", "nothing"],
    ["- `src/mail.ts` (deleted)", "nothing"],
    ["The queue is in, and `src/mail.ts` removed.", "nothing"],
    ["Plan: drop `src/mail.ts`.", "nothing"],
    ["We removed `src/mail.ts` in March.", "nothing"],
    ["Do not import the old `src/mail.ts`.", "nothing"],
    ["There is no `src/mail.ts`.", "nothing"],
    ["The queue replaces `src/mail.ts`.", "nothing"],
    ["This logic was moved from `src/mail.ts`.", "nothing"],
  ];
  const root = after({ "AGENTS.md": sentences(rows), "src/a.ts": "" }, "src/mail.ts");
  expect(labelled(rows, await found(root))).toEqual(rows);
});

test("without history, the tree proves and the wording excuses", () => {
  const rows = [
    ["Mail is sent by `src/mail.ts`.", "warning not-in-folder"],
    ["Read [the guide](docs/mail.md).", "warning dead-link"],
    ["Helpers are in `lib/helpers/`.", "info looks-like-path"],
    ["`apps/till/icons.ts` looks up icons.", "info shortened"],
    ["Add a test, such as `src/mail.test.ts`.", "nothing"],
    ["Create `src/sender.ts`.", "nothing"],
    ["Implement it in `src/mytask.ts`.", "nothing"],
    ["Do not add `src/util.ts`.", "nothing"],
    ["The printer keeps a copy in its own `src/ids.ts`.", "nothing"],
    ["A run leaves `src/resume.json` for the next.", "nothing"],
    ["`src/jobs/JobRunner` polls.", "nothing"],
  ];
  const findings = check({
    "AGENTS.md": sentences(rows),
    "src/a.ts": 'writeFile("src/resume.json");',
    "src/jobs/run.ts": "class JobRunner {}",
    "apps/till/src/view/icons.ts": "",
  });
  expect(labelled(rows, findings)).toEqual(rows);
});

test("a comment in a drawn tree can excuse its entry", () => {
  const text = "```\na/\nb/\nc/\nd/  # Generated on demand\ne/  # Tools\nf/\ng/\nh/\n```";
  const folders = Object.fromEntries([..."abcfgh"].map((name) => [`${name}/x`, ""]));
  expect(check({ "AGENTS.md": text, ...folders })).toMatchObject([{ subject: "e/" }]);
});

test("in another language, what wording might excuse is only info", () => {
  const text =
    "Die Datei `src/mail.ts` ist nur ein Beispiel, und [das](docs/a.md) ist die Anleitung.";
  expect(check({ "AGENTS.md": text, "src/a.ts": "" })).toMatchObject([
    { severity: "info", signal: "not-english" },
    { severity: "warning", signal: "dead-link" },
  ]);
});
