// What a sentence costs the server when it is typed into the page's search, and when it is pasted.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "playwright-core";

const SENTENCE = "run the tests before you commit a change";
/** Between two keys, in milliseconds: an ordinary pace, and a slow one. */
const PACES = [150, 450];

/** A Linux process's user and system time, in clock ticks. */
function ticksOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

async function costOf({ lorewalk, env }, browser, cwd, enter) {
  const [program, ...args] = lorewalk("serve", "--port", "0");
  const server = spawn(program, args, { cwd, env });
  const page = await browser.newPage();
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
    const counted = page.waitForResponse("**/api/page/problems?*");
    await page.goto(`${address}#view=search`);
    await counted;
    const before = ticksOf(server.pid);
    const isWhole = (response) => new URL(response.url()).searchParams.get("text") === SENTENCE;
    await Promise.all([
      page.waitForResponse(isWhole, { timeout: 0 }),
      enter(page.getByRole("searchbox")),
    ]);
    return ticksOf(server.pid) - before;
  } finally {
    await page.close();
    server.kill();
  }
}

export default async function (context) {
  const [cwd] = context.repositories;
  if (!cwd) return console.log("\nSkipping typing: name real repositories with --repos.");
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-background-networking"],
  });
  try {
    const pasted = await costOf(context, browser, cwd, (box) => box.fill(SENTENCE));
    for (const delay of PACES) {
      const typed = await costOf(context, browser, cwd, (box) =>
        box.pressSequentially(SENTENCE, { delay }),
      );
      context.target(
        `${basename(cwd)}, a key every ${delay} ms (${typed} ticks) / pasting`,
        typed / pasted,
        { atMost: 2 },
      );
    }
  } finally {
    await browser.close();
  }
}
