// `serve` on a generated monorepo: a warm context, how soon an edit shows, and a steady load.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CLIENTS = 64;
const LOAD_SECONDS = 30;
const EDIT_EVERY_MS = 200;
const SLOW_ROUTES = ["scan", "merge", "graph", "budget", "check", "hooks"];

const agent = new Agent({ keepAlive: true });
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The body's text. Any status but 200 rejects. */
async function ask(url, { keep = true } = {}) {
  const [response] = await once(get(url, { agent }), "response");
  const chunks = [];
  for await (const chunk of response) if (keep) chunks.push(chunk);
  if (response.statusCode !== 200) throw new Error(`${response.statusCode} for ${url}`);
  return Buffer.concat(chunks).toString();
}

async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

const residentMb = (pid) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1000;

async function measureContext({ compare, target, lorewalk }, root, folders, contextUrl) {
  const { cli } = compare("context, through the CLI", {
    cli: { argv: lorewalk("context", folders[0], "--json"), cwd: root },
  });
  for (const title of ["first asked", "asked again"]) {
    const times = [];
    for (const folder of folders.slice(0, 500))
      times.push(await timed(() => ask(contextUrl(folder))));
    target(`/api/context p95 / CLI, a folder ${title}`, percentile(times, 0.95) / cli, {
      atMost: 0.1,
    });
  }
}

/** Returns the milliseconds until the edit is in the folder's context. */
function editShows(file, original, contextUrl) {
  const marker = `Edited at ${performance.now()}`;
  return timed(async () => {
    writeFileSync(file, `${original}\n${marker}\n`);
    for (let tries = 0; !(await ask(contextUrl(dirname(file)))).includes(marker); tries++) {
      if (tries > 1000) throw new Error(`An edit of ${file} never showed.`);
      await sleep(5);
    }
  });
}

async function measureLoad({ target }, { url, pid, folders, contextUrl, edit }) {
  const end = Date.now() + LOAD_SECONDS * 1000;
  const [memory, delays] = [[], []];
  let [sent, errors] = [0, 0];
  const client = async (id) => {
    // One client in eight asks only for what takes the whole repository.
    for (let i = id; Date.now() < end; i++) {
      const slow = `${url}/api/${SLOW_ROUTES[i % SLOW_ROUTES.length]}`;
      await ask(id % 8 === 0 ? slow : contextUrl(folders[sent++ % folders.length]), {
        keep: false,
      }).catch(() => errors++);
    }
  };
  const editor = async () => {
    for (; Date.now() < end; await sleep(EDIT_EVERY_MS)) {
      delays.push(await edit());
      memory.push(residentMb(pid));
    }
  };
  await Promise.all([editor(), ...Array.from({ length: CLIENTS }, (_, id) => client(id))]);
  console.log(
    `\n${CLIENTS} clients for ${LOAD_SECONDS} s: ${sent} contexts, ${delays.length} edits`,
  );
  const third = Math.floor(memory.length / 3);
  target("errors", errors, { atMost: 0, unit: "" });
  target("slowest edit to show", Math.max(...delays), { atMost: 1000, unit: " ms" });
  target("peak memory, middle third", Math.max(...memory.slice(third, 2 * third)), { unit: " MB" });
  target("peak memory", Math.max(...memory), { atMost: 300, unit: " MB" });
}

export default async function (context) {
  const root = realpathSync(context.generated(context.sizes[0]));
  const [program, ...args] = context.lorewalk("serve", root, "--port", "0");
  const server = spawn(program, args, { env: context.env, stdio: ["ignore", "pipe", "inherit"] });
  const originals = new Map();
  try {
    const url = String((await once(server.stdout, "data"))[0]).trim();
    const files = JSON.parse(await ask(`${url}/api/scan`))
      .files.map(({ path }) => path)
      .filter((path) => /(?<!\.claude)\/CLAUDE\.md$/.test(path));
    while ((await ask(`${url}/api/health`)).includes("starting")) await sleep(50);
    const folders = files.map(dirname).slice(1);
    const contextUrl = (folder) => `${url}/api/context?dir=${encodeURIComponent(folder)}`;
    let edits = 0;
    const edit = () => {
      const file = files[(edits++ * 37) % files.length];
      if (!originals.has(file)) originals.set(file, readFileSync(file, "utf8"));
      return editShows(file, originals.get(file), contextUrl);
    };
    await measureContext(context, root, folders, contextUrl);
    await measureLoad(context, { url, pid: server.pid, folders, contextUrl, edit });
  } finally {
    server.kill();
    agent.destroy();
    for (const [file, text] of originals) writeFileSync(file, text);
  }
}
