/* Sentences with the verdict that each must get. They are model-labelled, and written for this test. */
import { expect, test } from "vitest";
import { check } from "./check.ts";
import { after, found } from "./history.ts";

const sentences = (rows: readonly (readonly string[])[]) =>
  rows.map(([text]) => `${text}\n`).join("\n");
const labelled = (rows: readonly (readonly string[])[], findings) =>
  rows.map(([text], i) => {
    const [from, to] = [i, i + 1].map(
      (end) => `${sentences(rows.slice(0, end))}x`.split("\n").length,
    );
    const finding = findings.find(({ line }) => line >= from && line < to);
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
    ["```ts\n// Bad\nimport a from './src/mail.ts';\n```", "info advised-against"],
    ["Prior to #12, the job\nthat ran at night\nsat in `src/mail.ts`.", "info dated-record"],
    ["A later pass, `src/mail.ts`, then dropped the flag.", "nothing"],
    ["For the historical sender, find `src/mail.ts` in a tag.", "info dated-record"],
    ["- 2025-03-04: retries went into `src/mail.ts`.", "info dated-record"],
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
    ["A sender keeps its text in `src/welcome.ts`.", "info may-be-made-up"],
    ["In that case the loader skips src/welcome.ts silently.", "info may-be-made-up"],
    ["The test of `src/till.ts` is `src/till.test.ts`.", "info may-be-made-up"],
    ["A sender uses `src/a.ts` and `src/queue.ts`.", "warning not-in-folder"],
    ["Start with `./setup.sh --all`.", "warning not-in-folder"],
    ["Flows go in `src/test_X_flow.ts`.", "nothing"],
    ["Cover it in `src/tests/till.ts`.", "info may-be-made-up"],
    ["Prices are in `src/private/prices.ts`.", "info may-be-made-up"],
    ["Senders would go in `src/senders/`.", "nothing"],
    ["Totals are in `src/sums.json` on the `stats` branch.", "nothing"],
    ["Run `cat > src/try.js`, then `node src/try.js`.", "nothing"],
    ["Fonts are injected into `src/fonts/`.", "nothing"],
    ["The page reads `src/fonts/`.", "info may-be-made-up"],
    ["Drafts live outside git, in `src/drafts/`.", "nothing"],
    ["See the platform repo's `src/sync.ts`.", "nothing"],
    ["Folders nest: `src/hooks/in.ts` → `/hooks/in`.", "info may-be-made-up"],
    ["Demos must live under `src/demos/`.", "info may-be-made-up"],
    ["Change the template's `src/plugin.ts`.", "nothing"],
    ["Log with `src/log.ts` (add it if missing).", "nothing"],
    ["Ideas go in `src/ideas/`.", "info may-be-made-up"],
    ["Wrong: `src/Helpers.ts`", "nothing"],
    ["| Kind | Example |\n|---|---|\n| Sender | `src/bills.ts` |", "nothing"],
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

test.for([
  [
    "a layout that is aimed at",
    "## Planned layout\n\n```\nsrc/\n├── a.ts\n├── b.ts\n└── c.ts\n```",
  ],
  ["a command that is shown as wrong", "```sh\n# Never do this\n./src/run.sh\n```"],
  ["a sample that an inner fence cuts short", "```md\n```sh\nls\n```\nSee [it](src/c.md).\n```"],
  ["a sample with a plain fence in it", "```md\nPlan\n\n```\nSee [it](src/c.md).\n```\n\nEnd\n```"],
])("%s claims nothing", ([, text]) => {
  const findings = check({ "AGENTS.md": text, "src/a.ts": "", "src/b.ts": "" });
  expect(findings.filter(({ rule }) => rule === "stale-path")).toEqual([]);
});

test("a tree of where things are to be saved may have folders that are not there yet", () => {
  const text = "Save reports to:\n\n```\nnotes/\n├── speed/\n├── size/\n└── review/\n```";
  const spec = {
    "AGENTS.md": text,
    "notes/speed/a": "",
    "notes/size/a": "",
    "notes/review.md": "",
  };
  expect(check(spec)).toMatchObject([{ signal: "may-be-made-up", hint: "Correct or remove it." }]);
});
