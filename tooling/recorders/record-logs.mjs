#!/usr/bin/env node
// Records the session logs that a real agent writes in the recorders' throwaway home.
//
//   CLAUDE_BIN=... AGENTS_DIR=... SCRATCH=... node record-logs.mjs SCENE.json...
//
// A scene is a case with `calls` for the mock to make. All that anyone says in it holds the word
// SECRET. The logs go into its `logs`, with the vendor's own prompt text cut out.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { run } from "./record-claude.mjs";

const LOGS =
  /^\.(?:claude\/projects\/.*\.(?:jsonl|meta\.json)|codex\/sessions\/.*\.jsonl|gemini\/tmp\/[^/]+\/(?:\.project_root|chats\/.*\.jsonl))$/;
/** These hold nothing but prompts and tool definitions. */
const BULK = new Set(["shape", "params", "rendered", "systemPrompt", "tools", "base_instructions"]);
/** Lines that give a log its structure. */
const STRUCTURE =
  /^\S{0,200}$|SECRET|^Contents of \S+:$|^--- .* ---$|^<!-- .* -->$|^Base directory for|^# AGENTS\.md|^- `r\d`|^- \S+: \(file: \S+\)$|Workspace Directories|^ {2}- \/\S+$/;

function withoutPrompts(text, own) {
  const isOwn = (line) => own.has(line) || own.has(line.replace(/^- \S+: | \(Tools: .*/g, ""));
  const lines = text.split("\n").map((line) => (STRUCTURE.test(line) || isOwn(line) ? line : "…"));
  return lines.join("\n").replace(/…(?:\n+…)+/g, "…");
}

function record(file, scene) {
  const { CLAUDE_BIN, AGENTS_DIR, SCRATCH } = process.env;
  const versionAt = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`)).version;
  if (scene.agent === "claude") {
    const { out } = run(scene);
    return { home: `${out}/home`, root: "/c", version: versionAt(path.dirname(CLAUDE_BIN)) };
  }
  execFileSync("node", [path.join(import.meta.dirname, "record-others.mjs"), file], {
    stdio: "inherit",
  });
  const name = { codex: "@openai/codex", gemini: "@google/gemini-cli" }[scene.agent];
  const home = path.join(SCRATCH, scene.agent, scene.id, "root/home");
  return { home, root: "/case", version: versionAt(`${AGENTS_DIR}/node_modules/${name}`) };
}

for (const file of process.argv.slice(2)) {
  const scene = JSON.parse(fs.readFileSync(file, "utf8"));
  const { home, root, version } = record(file, scene);
  const lines = Object.values(scene.files).flatMap((text) => text.split("\n"));
  const own = new Set([...lines, ...lines.map((line) => line.replace(/^description: /, ""))]);
  const cut = (key, value) =>
    BULK.has(key) ? "…" : typeof value === "string" ? withoutPrompts(value, own) : value;
  const names = fs.readdirSync(home, { recursive: true }).filter((name) => LOGS.test(name));
  const logs = names.sort().map((name) => {
    const rows = fs.readFileSync(path.join(home, name), "utf8").trimEnd().split("\n");
    const kept = rows.map((row) =>
      row.startsWith("{") ? JSON.stringify(JSON.parse(row), cut) : row,
    );
    return [
      `home/${name.replace(/-c-repo(-\w+)?/, (_, below = "") => `{{slug:repo${below.replace("-", "/")}}}`)}`,
      kept.map((row) => row.replace(new RegExp(`${root}(?=/(?:repo|home))`, "g"), "{{root}}")),
    ];
  });
  const recorded = {
    ...scene,
    observedWith: `${scene.agent} ${version}`,
    logs: Object.fromEntries(logs),
  };
  fs.writeFileSync(file, `${JSON.stringify(recorded, null, 2)}\n`);
  console.log(`${scene.id}: ${logs.length} files`);
}
