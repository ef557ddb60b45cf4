#!/usr/bin/env node
// Runs one HOOKS.yaml in the real agents, through the built CLI's `install`, and keeps the events.
//
//   AGENTS_DIR=<folder whose node_modules holds the agents> SCRATCH=<folder> \
//     CLAUDE_BIN=<the native executable> node record-hooks.mjs [--check] AGENT...
//
// The other two recorders provide the sandbox, with no network, and the mock model. The model asks
// for the calls of SCENES, and this script then looks at what the agent did. It writes each event
// with its answer to apps/cli/test/fixtures/hook-events/AGENT.json. --check writes nothing.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { trustRecord } from "../../packages/install/dist/doctor/trust.js";
import { run as runClaude } from "./record-claude.mjs";

const PROJECT = path.join(import.meta.dirname, "../..");
const FIXTURES = path.join(PROJECT, "apps/cli/test/fixtures/hook-events");
const DIST = path.join(PROJECT, "apps/cli/dist");

const PATCH = "*** Begin Patch\n*** Add File: gen/new.ts\n+x\n*** End Patch";
const RM = "cd pay && ls | env A=1 rm -r ../data";
const call = (name, args) => ({ name, args, input: args });

/** Each: remove the data, write a generated file, touch a file with a note, fail, and delegate. */
const SCENES = {
  claude: (repo) => [
    call("Bash", { command: RM }),
    call("Write", { file_path: `${repo}/gen/new.ts`, content: "x" }),
    call("Read", { file_path: `${repo}/pay/a.ts` }),
    call("Bash", { command: "cat gone.txt" }),
    call("Agent", {
      description: "d",
      prompt: "Do",
      subagent_type: "general-purpose",
      run_in_background: false,
    }),
    call("Bash", { command: RM }),
  ],
  gemini: () => [
    call("run_shell_command", { command: RM }),
    call("write_file", { file_path: "gen/new.ts", content: "x" }),
    call("replace", { file_path: "old.ts", instruction: "i", old_string: "x", new_string: "y" }),
    call("read_file", { file_path: "pay/a.ts" }),
    call("read_file", { file_path: "gone.txt" }),
    call("invoke_agent", { agent_name: "generalist", prompt: "Do" }),
    call("run_shell_command", { command: RM }),
  ],
  copilot: (repo) => [
    call("bash", { command: RM, description: "d" }),
    call("create", { path: `${repo}/gen/new.ts`, file_text: "x" }),
    call("view", { path: `${repo}/pay/a.ts` }),
    call("view", { path: `${repo}/gone.txt` }),
    call("task", {
      agent_type: "general-purpose",
      prompt: "Do",
      description: "d",
      name: "n",
      mode: "sync",
    }),
    call("bash", { command: RM, description: "d" }),
  ],
  codex: () => [
    call("exec_command", { cmd: RM }),
    call("exec_command", { cmd: `apply_patch <<'END'\n${PATCH}\nEND` }),
    call("exec_command", { cmd: `apply_patch <<'END'\n${PATCH.replace("gen/", "pay/")}\nEND` }),
    call("exec_command", { cmd: "cat gone.txt" }),
  ],
  opencode: () => [
    call("bash", { command: RM }),
    call("write", { filePath: "gen/new.ts", content: "x" }),
    call("read", { filePath: "pay/a.ts" }),
    call("read", { filePath: "gone.txt" }),
    call("task", { subagent_type: "general", prompt: "Do", description: "d" }),
    call("bash", { command: RM }),
  ],
};

const ARGS = { claude: ["Bash", "Write", "Agent"], gemini: ["--yolo"] };

/** Stands in for lorewalk, and keeps each event, its answer, and what the repository then held. */
const wrapper = (node, root, out) => `#!/bin/sh
[ "$1" = adapter ] || exec ${node} ${root}/lorewalk/bin.js "$@"
event=$(cat)
answer=$(printf %s "$event" | ${node} ${root}/lorewalk/bin.js "$@")
files=$(cd ${root}/repo && echo data/* gen/* $(cat gen/*))
printf '{"as":"%s","event":%s,"answer":%s,"files":"%s"}\\n' "$2" "$event" "$answer" "$files" >> ${out}/events.jsonl
cp ${root}/repo/audit.jsonl ${out} 2>/dev/null
printf %s "$answer"
`;

/** What Codex writes when its user trusts the hooks. */
const trustScript = (root) => `
  const fs = require("fs"), { createHash } = require("crypto"), file = "${root}/repo/.codex/hooks.json";
  const records = Object.entries(JSON.parse(fs.readFileSync(file)).hooks).map(([event, [group]]) =>
    (${trustRecord})(file, { event, at: ["hooks", event, 0, "hooks", 0], hook: group.hooks[0], group }));
  fs.mkdirSync("home/.codex", { recursive: true });
  fs.writeFileSync("home/.codex/config.toml",
    records.map(([key, hash]) => '[hooks.state."' + key + '"]\\ntrusted_hash = "' + hash + '"\\n').join(""));`;

function caseFor(agent, { node, root, out }) {
  const { files } = JSON.parse(fs.readFileSync(path.join(FIXTURES, "repository.json"), "utf8"));
  const bundle = fs
    .readdirSync(DIST)
    .filter((name) => /\.js(?:on)?$/.test(name))
    .map((name) => [`lorewalk/${name}`, fs.readFileSync(path.join(DIST, name), "base64")]);
  const lorewalk = (...args) => [node, "lorewalk/bin.js", ...args];
  const connect = (id) =>
    lorewalk("install", id, "repo", "--with", "guards", "--command", `${root}/hook`);
  return {
    agent,
    id: "hooks",
    cwd: "repo",
    git: ["repo"],
    files: {
      ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`repo/${name}`, text])),
      hook: wrapper(node, root, out),
    },
    filesBase64: Object.fromEntries(bundle),
    setup: [
      ["chmod", "+x", "hook"],
      lorewalk("hooks", "allow", "repo"),
      connect(agent),
      // Copilot runs Claude Code's hooks too, and each must still run once.
      ...(agent === "copilot" ? [connect("claude")] : []),
      ...(agent === "codex" ? [[node, "-e", trustScript(root)]] : []),
    ],
    calls: SCENES[agent](`${root}/repo`),
    args: ARGS[agent],
  };
}

/** Returns the folder with the logs, the repository's path in the sandbox, and all that the model was sent. */
function runAgent(agent) {
  if (agent === "claude") {
    const { out, requests } = runClaude(
      caseFor(agent, { node: "/agent/node", root: "/c", out: "/out" }),
    );
    return { out, root: "/c", sent: JSON.stringify(requests) };
  }
  const { SCRATCH } = process.env;
  const file = path.join(SCRATCH, `${agent}-hooks.json`);
  fs.mkdirSync(SCRATCH, { recursive: true });
  fs.writeFileSync(
    file,
    JSON.stringify(caseFor(agent, { node: "node", root: "/case", out: "/plumbing" })),
  );
  const recorder = path.join(import.meta.dirname, "record-others.mjs");
  if (spawnSync(process.execPath, [recorder, file], { stdio: "inherit" }).status !== 0)
    process.exit(1);
  const out = path.join(SCRATCH, agent, "hooks/plumbing");
  return { out, root: "/case", sent: fs.readFileSync(path.join(out, "capture.json"), "utf8") };
}

function record(agent, check) {
  const { out, root, sent } = runAgent(agent);
  const lines = (name) =>
    fs
      .readFileSync(path.join(out, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const [events, audit] = [lines("events.jsonl"), lines("audit.jsonl")];
  const removals = SCENES[agent]("").filter(({ args }) => Object.values(args).includes(RM));
  const verdicts = {
    "nothing was removed or written": events.every(
      ({ files }) => files === "data/keep.txt gen/old.ts x",
    ),
    "the model was told why": sent.includes("Use trash") && sent.includes("HOOKS.yaml:"),
    "each call was logged once":
      audit.filter(({ args }) => args?.command === RM).length === removals.length,
    "the note arrived": sent.includes("integer cents"),
    "a failed tool was seen": audit.some(
      (line) => line.point === "turn:tool:post" && JSON.stringify(line).includes("gone.txt"),
    ),
    "text was injected": sent.includes("A tip for each turn"),
  };
  for (const [what, holds] of Object.entries(verdicts)) {
    console.log(`${holds ? "ok  " : "FAIL"} ${agent}: ${what}`);
    if (!holds) process.exitCode = 1;
  }
  if (check) return;
  const own = events
    .filter(({ as }) => as === agent)
    .map(({ event, answer }) => JSON.stringify({ event, answer }));
  const text = `[\n  ${own.join(",\n  ")}\n]\n`
    .replaceAll(`${root}/repo`, "{{repo}}")
    .replaceAll(`${root}/home`, "{{home}}");
  fs.writeFileSync(path.join(FIXTURES, `${agent}.json`), text);
}

const args = process.argv.slice(2);
for (const agent of args.filter((arg) => arg !== "--check"))
  record(agent, args.includes("--check"));
