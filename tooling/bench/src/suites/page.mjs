// From saving a file to the next frame that shows its answer, in Chromium, against a whole check.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { manyGuides } from "../guides.mjs";
import { UNCACHED } from "./check.mjs";

const GUIDES = 5000;
/** Each view's address, and the request that fills it. */
const VIEWS = {
  "explorer&path=g0/t0/p0": "explore",
  coverage: "coverage",
  budget: "budget",
  "budget&only=section": "costly",
  imports: "imports",
  problems: "problems",
  settings: "hooks",
  "search&q=module m77 free": "search",
  sync: "sync",
};

export default async function ({ compare, target, lorewalk, runs, env, scratch }) {
  const cwd = manyGuides(join(scratch, "page"), GUIDES);
  const { check } = compare(`${GUIDES} instruction files`, {
    check: { argv: lorewalk("check"), cwd, env: UNCACHED },
  });
  const [program, ...args] = lorewalk("serve", "--port", "0");
  const server = spawn(program, args, { cwd, env });
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-background-networking"],
  });
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
    const page = await browser.newPage();
    const open = new Set();
    page.on("request", (sent) => sent.url().includes("/api/page/") && open.add(sent));
    page.on("requestfinished", (sent) => open.delete(sent));
    const idle = async () => {
      do await page.waitForTimeout(200);
      while (open.size > 0);
    };
    for (const [view, request] of Object.entries(VIEWS)) {
      await page.goto(`${address}#view=${view}`);
      const times = [];
      for (let i = 0; i < runs; i++) {
        await idle();
        const began = performance.now();
        const answered = page.waitForResponse(`**/api/page/${request}?*`);
        appendFileSync(join(cwd, "g0/t0/p0/CLAUDE.md"), `- Edit ${i} of ${request}.\n`);
        await (await answered).finished();
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
        );
        times.push(performance.now() - began);
      }
      const median = times.sort((a, b) => a - b)[runs >> 1];
      target(`an edit in ${view} (${median.toFixed(0)} ms) / check`, median / check, {
        atMost: 0.5,
      });
    }
  } finally {
    await browser.close();
    server.kill();
  }
}
