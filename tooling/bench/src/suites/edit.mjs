// What one edit costs an open workspace, and what a report costs, against a whole check.
import { join } from "node:path";
import { openWorkspace } from "@lorewalk/workspace";
import { manyGuides } from "../guides.mjs";
import { UNCACHED } from "./check.mjs";

const EDITS = 200;
const GUIDES = 4000;

async function medianMs(runs, action) {
  const times = [];
  for (let i = 0; i < runs; i++) {
    const began = performance.now();
    await action(i);
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

export default async function ({
  compare,
  target,
  lorewalk,
  generated,
  sizes,
  runs,
  env,
  scratch,
}) {
  const root = generated(sizes[0]);
  let workspace;
  const whole = await medianMs(runs, async () => {
    workspace = await openWorkspace(root, { env });
    await workspace.check();
  });
  const { path } = (await workspace.scan()).files.findLast((file) => file.kind === "instructions");
  const edit = await medianMs(EDITS, (i) =>
    workspace.check({ files: [path], overlay: { [path]: `See \`src/a${i}.ts\` and @b${i}.md\n` } }),
  );
  console.log(
    `\nIn one process: a whole check ${whole.toFixed(0)} ms, an edit ${edit.toFixed(1)} ms`,
  );
  target("one unsaved file / a whole check", edit / whole, { atMost: 0.03 });

  const cwd = manyGuides(join(scratch, "guides"), GUIDES);
  const time = compare(`${GUIDES} instruction files`, {
    check: { argv: lorewalk("check"), cwd, env: UNCACHED },
    report: { argv: lorewalk("report", "--output", join(scratch, "report.html")), cwd },
  });
  target("report / check", time.report / time.check, { atMost: 3 });
}
