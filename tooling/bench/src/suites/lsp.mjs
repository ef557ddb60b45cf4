// From a keystroke to its findings in the language server, and its memory over many of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { UNCACHED } from "./check.mjs";

const EDITS = 1000;

/** After every twentieth keystroke the typist pauses, so that the whole repository is checked too. */
async function type(server, root, path) {
  const client = createMessageConnection(server.stdout, server.stdin);
  const uri = pathToFileURL(path).href;
  let arrived = () => {};
  client.onNotification(
    "textDocument/publishDiagnostics",
    (params) => params.uri === uri && arrived(params),
  );
  client.listen();
  await client.sendRequest("initialize", {
    processId: null,
    rootUri: pathToFileURL(root).href,
    capabilities: {},
  });
  await client.sendNotification("initialized", {});
  const saved = readFileSync(path, "utf8");
  await client.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "markdown", version: 0, text: saved },
  });
  await sleep(5000);
  const [times, memory] = [[], []];
  for (let version = 1; version <= EDITS; version++) {
    const began = performance.now();
    const findings = new Promise((resolve) => {
      arrived = (params) => params.version === version && resolve(params.diagnostics);
    });
    const text = `${saved}\nSee [this](./gone${version}.md).\n`;
    client.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
    if (!JSON.stringify(await findings).includes(`gone${version}.md`))
      throw new Error("The edit gave no finding.");
    times.push(performance.now() - began);
    if (version % 20 === 0) await sleep(220);
    if (version % 100 > 0) continue;
    server.send("measure");
    memory.push((await once(server, "message"))[0]);
  }
  return { times: times.sort((a, b) => a - b), memory };
}

export default async function ({ compare, target, lorewalk, generated, sizes, env }) {
  const root = generated(sizes[0]);
  const { check } = compare("A whole check", {
    check: { argv: lorewalk("check"), cwd: root, env: UNCACHED },
  });
  const run = (...args) => {
    const [program, ...rest] = lorewalk(...args);
    return [program, rest, { cwd: root, env, maxBuffer: 2 ** 28 }];
  };
  const { files } = JSON.parse(execFileSync(...run("scan", "--json")));
  const guides = files.filter(({ kind }) => kind === "instructions").map(({ path }) => path);
  const [program, args, options] = run("lsp", "--stdio");
  const probe = ["--expose-gc", "--require", join(import.meta.dirname, "../live-heap.cjs")];
  const server = spawn(program, [...probe, ...args], {
    ...options,
    stdio: ["pipe", "pipe", "inherit", "ipc"],
  });
  const { times, memory } = await type(server, root, guides.at(-1)).finally(() => server.kill());
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(EDITS * share)]);
  console.log(
    `A keystroke: ${median.toFixed(1)} ms, and ${slow.toFixed(1)} ms at the 95th percentile`,
  );
  for (const key of ["heapUsed", "rss"]) {
    const sizes = memory.map((usage) => Math.round(usage[key] / 2 ** 20));
    console.log(`${key} in MB, after each 100 edits: ${sizes.join(", ")}`);
  }
  target("a keystroke's 95th percentile / a whole check", slow / check, { atMost: 0.1 });
  target("the live heap after 1,000 edits / after 500", memory[9].heapUsed / memory[4].heapUsed, {
    atMost: 1.1,
  });
}
