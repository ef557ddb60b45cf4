import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "@lorewalk-dev/testkit";
import { expect, onTestFinished, test } from "vitest";
import { agent, contents, names, scriptedModel, setUp, transcript, user } from "./setup.ts";

const POSIX = process.platform !== "win32";

/** The arguments of a node that runs `body` with the built library's `memory`. */
function argsFor(options, body) {
  const library = new URL("../dist/index.js", import.meta.url).href;
  const script = `import { writeSync } from "node:fs";
    import { openMemory } from "${library}";
    const memory = openMemory(${JSON.stringify(options)});
    const say = (text) => writeSync(1, text + "\\n");
    ${body}`;
  return ["--input-type=module", "-e", script];
}

function start(options, body) {
  const child = spawn(process.execPath, argsFor(options, body), { env: {} });
  onTestFinished(() => void child.kill("SIGKILL"));
  let [out, err] = ["", ""];
  child.stdout.on("data", (chunk) => (out += chunk));
  child.stderr.on("data", (chunk) => (err += chunk));
  const ended = new Promise((resolve) =>
    child.on("close", () => resolve({ said: out.split("\n").slice(0, -1), err })),
  );
  const spoke = Promise.race([ended, new Promise((resolve) => child.stdout.once("data", resolve))]);
  return { child, ended, spoke };
}

function holdsLock(folder, { pid }) {
  try {
    return readdirSync(folder).some((ticket) => ticket.startsWith(`${pid}-`));
  } catch {
    return false;
  }
}

test("50 writers at once lose nothing", { timeout: 180_000 }, async () => {
  const { memory, location, read } = setUp();
  const writers = Array.from({ length: 50 }, (_, i) =>
    start(
      location,
      `await memory.add({ name: "n${i}", body: "Own" });
      await memory.add({ name: "all", body: "Line ${i}", append: true });
      await memory.updateState({ set: { k${i}: ${i} } });`,
    ),
  );
  for (const { ended } of writers) expect((await ended).err).toBe("");
  expect((await memory.list()).notes).toHaveLength(51);
  expect(read("MEMORY.md").trim().split("\n")).toHaveLength(51);
  expect(new Set(read("all.md").match(/^Line \d+$/gm)).size).toBe(50);
  expect(Object.keys((await memory.getState()).state)).toHaveLength(50);
});

test("200 writers killed midway leave every acknowledged write", { timeout: 400_000 }, async () => {
  const random = seeded(9);
  let heldLock = 0;
  // Two writers share each store, so that some die while the other waits for them.
  for (let batch = 0; batch < 4; batch++) {
    const { memory, location, read, at } = setUp();
    const acknowledged = [];
    const killMany = async (lane) => {
      for (let round = 0; round < 25; round++) {
        const { child, ended, spoke } = start(
          location,
          `for (let i = 0; ; i++) {
          const id = "w${lane}-${round}-" + i;
          await memory.add({ name: i % 2 ? "all" : id, body: id + " " + "x".repeat(200) + " end", append: true });
          say(id);
        }`,
        );
        await spoke;
        await sleep(random.below(15));
        if (holdsLock(at(".lock"), child)) heldLock++;
        child.kill("SIGKILL");
        const { said, err } = await ended;
        expect(err).toBe("");
        acknowledged.push(...said);
      }
    };
    await Promise.all([killMany(0), killMany(1)]);
    await memory.log({ text: "The store opens." });
    const { notes, diagnostics } = await memory.list();
    expect(diagnostics).toEqual([]);
    const texts = notes.map(({ name }) => read(`${name}.md`));
    expect(texts.filter((text) => !text.endsWith(" end\n"))).toEqual([]);
    expect(acknowledged.filter((id) => !texts.some((text) => text.includes(`\n${id} x`)))).toEqual(
      [],
    );
    expect(read("MEMORY.md").trim().split("\n")).toHaveLength(notes.length);
  }
  expect(heldLock).toBeGreaterThan(20);
});

test.runIf(POSIX)(
  "a write that the disk refuses gives a clear error and changes nothing",
  async () => {
    const { memory, location } = setUp();
    await memory.add({ name: "a", body: "Alpha" });
    const before = contents(location.directory);
    const body =
      'await memory.add({ name: "a", body: "x ".repeat(50000) }).catch((error) => say(error))';
    const limited = [
      "-c",
      'ulimit -f 8; exec "$@"',
      "sh",
      process.execPath,
      ...argsFor(location, body),
    ];
    expect(spawnSync("sh", limited, { encoding: "utf8" }).stdout).toMatch(
      /^MemoryError: Cannot write .*a\.md: .*EFBIG/,
    );
    expect(contents(location.directory)).toEqual(before);
  },
);

test("of two consolidations one runs, and a killed one holds nobody up", async () => {
  const { memory, location } = setUp();
  const { model, prompts } = scriptedModel('setInterval(() => { fs.writeSync(1, " ") }, 50)');
  const { child, ended } = start(
    { ...location, model },
    "await memory.consolidate({ force: true })",
  );
  await expect.poll(() => prompts().length, { timeout: 30_000 }).toBe(1);
  expect(await memory.consolidate({ force: true })).toMatchObject({
    ran: false,
    reason: "Another consolidation is running.",
  });
  child.kill("SIGKILL");
  await ended;
  expect((await memory.consolidate({ force: true })).ran).toBe(true);
});

test.for([1, 2, 3, 4, 5, 6, 7, 8, 9])(
  "a consolidation killed before its change %i loses no note",
  async (step) => {
    const { memory, location, read, put } = setUp();
    await memory.add({ name: "deploys", body: "Never deploy on Fridays." });
    await memory.add({ name: "twin", body: "never deploy on a Friday" });
    put("logs/2026-01-01.md", "- 09:00 Deploys need the VPN\n- 09:01 Lunch was late\n");
    const { ended } = start(
      location,
      `const fs = (await import("node:fs")).default;
    let changes = 0;
    for (const name of ["renameSync", "unlinkSync"]) {
      const real = fs[name];
      fs[name] = (path, ...rest) => {
        if (!path.includes(".lock") && ++changes === ${step}) process.kill(process.pid, "SIGKILL");
        return real(path, ...rest);
      };
    }
    (await import("node:module")).syncBuiltinESMExports();
    say((await memory.consolidate({ force: true })).ran);`,
    );
    expect(await ended).toEqual({ said: [], err: "" });
    const allNotes = async () =>
      names(await memory.list())
        .map((name) => read(`${name}.md`).split("---\n")[2])
        .join("");
    expect(await allNotes()).toContain("never deploy on a Friday");
    await memory.consolidate({ force: true });
    const kept = (await allNotes()).match(/on Fridays|on a Friday|the VPN|was late/g);
    expect(kept.sort()).toEqual(["on Fridays", "on a Friday", "the VPN", "was late"]);
  },
);

test("a 200 MB transcript is streamed in under 200 MB", { timeout: 180_000 }, async () => {
  const { location } = setUp();
  const path = transcript("");
  const turn =
    user("Go on") +
    agent("Reading.") +
    user([{ type: "tool_result", content: "line é\n".repeat(2500) }]);
  const megabyte = turn.repeat(Math.ceil(2 ** 20 / turn.length));
  for (let i = 0; i < 200; i++) appendFileSync(path, megabyte);
  appendFileSync(path, user("Remember that we use pnpm."));
  const { ended } = start(
    location,
    `say((await memory.extract({ transcript: ${JSON.stringify(path)} })).saved);
    say(process.resourceUsage().maxRSS);`,
  );
  const [saved, kibibytes] = (await ended).said;
  expect(saved).toBe("use-pnpm");
  expect(kibibytes * 1024).toBeLessThan(200e6);
});

test.runIf(POSIX)("a signal ends the model command, and the host gets no handler", async () => {
  const { model, cwd } = scriptedModel(
    'setInterval(() => fs.appendFileSync("pulse", "."), 10); setTimeout(process.exit, 30000)',
  );
  const controller = new AbortController();
  const handlers = process.listenerCount("SIGINT");
  const { memory } = setUp({}, { model: { ...model, signal: controller.signal } });
  const running = memory.consolidate({ force: true });
  await expect.poll(() => contents(cwd).pulse, { timeout: 20_000 }).toBeDefined();
  expect(process.listenerCount("SIGINT")).toBe(handlers);
  controller.abort(new Error("Stopped"));
  await expect(running).rejects.toThrow("Stopped");
  const { pulse } = contents(cwd);
  await sleep(300);
  expect(contents(cwd).pulse).toBe(pulse);
});
