// `sessions` on 1 GB of logs, against a bare loop that parses each line. The logs are recorded ones,
// lengthened with their own rows and tool results of 2 to 40 KB.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const GIGABYTE = 1e9;
const SCENE = new URL("../../../testkit/logs/claude-work.json", import.meta.url);
const SOURCE =
  "export const total = (items) => items.reduce((sum, item) => sum + item.price, 0);\\n";

/** Quicker than node:readline. */
const BARE_LOOP = `
const fs = require("node:fs");
const chunk = Buffer.alloc(1 << 20);
for (const name of fs.readdirSync(process.argv[1])) {
  const file = fs.openSync(process.argv[1] + "/" + name);
  for (let at = 0, size; (size = fs.readSync(file, chunk, 0, chunk.length, at)); ) {
    let from = 0;
    for (let end; (end = chunk.indexOf(10, from)) >= 0 && end < size; from = end + 1)
      JSON.parse(chunk.toString("utf8", from, end));
    at += from;
  }
  fs.closeSync(file);
}`;

function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export default function ({ scratch, lorewalk, compare, ratio, target, peakMb, run }) {
  const { files, logs } = JSON.parse(readFileSync(SCENE, "utf8"));
  const [top, cwd] = [join(scratch, "sessions"), join(scratch, "sessions/repo")];
  for (const [name, text] of Object.entries(files)) put(join(top, name), text);
  execFileSync("git", ["init", "-q", cwd]);
  const [, recorded] = Object.entries(logs).find(([name]) => !name.includes("subagents"));
  const rows = recorded.map((row) => `${row.replaceAll("{{root}}", top)}\n`);
  const turn = rows.filter((row) => !row.includes('"type":"attachment"')).join("");
  // Each turn reads one of 500 files.
  const turnOf = (n) =>
    turn
      .replaceAll("pkg/a.ts", `pkg/a${n % 500}.ts`)
      .replaceAll("SECRET source a", SOURCE.repeat(25 + ((n * 37) % 475)));
  const folder = join(top, "home/.claude/projects", cwd.replace(/[^A-Za-z0-9]/g, "-"));
  for (const count of [500, 1]) {
    for (let i = 0, n = 0; i < count; i++) {
      const path = join(folder, `${i}.jsonl`);
      put(path, rows.join("").replace(/"sessionId":"[^"]*"/g, `"sessionId":"${i}"`));
      for (let size = 0; size < GIGABYTE / count; ) {
        const text = turnOf(n++);
        appendFileSync(path, text);
        size += text.length;
      }
    }
    const ours = {
      argv: lorewalk("sessions", "--json", "--since", "2000-01-01"),
      cwd,
      env: { HOME: join(top, "home") },
    };
    if (JSON.parse(run(ours).stdout).sessions.length !== count)
      throw new Error("A log was not read.");
    compare(`1 GB in ${count} logs`, {
      sessions: ours,
      "bare loop": { argv: [process.execPath, "-e", BARE_LOOP, folder] },
    });
    target("sessions / bare loop", ratio("sessions", "bare loop"), { atMost: 2 });
    target("peak memory", peakMb(ours), { atMost: 200, unit: " MB" });
    rmSync(folder, { recursive: true });
  }
}
