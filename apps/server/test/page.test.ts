import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { renderReport } from "../dist/index.js";
import { PATIENCE, serve } from "./setup.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn("Skipping the browser tests: there is no chromium on PATH.");

const VIEWS = ["explorer", "coverage", "budget", "imports", "problems", "settings"];
const MARKUP = `</script><img src=x onerror="document.title='ran'"> ![a](http://127.0.0.1:9/a.png)`;
const ODD_FOLDER = `<img src=x onerror=document.title='ran'>&#`;
const FILES = {
  "AGENTS.md": "Every word here counts.\n".repeat(1360),
  "CLAUDE.md": "Root rules.\n@docs/a.md\n@docs/gone.md\n",
  "docs/a.md": "@b.md",
  "docs/b.md": "@a.md",
  "api/AGENTS.md": `Kept start.\n${"Filler line.\n".repeat(20)}Lost ending.\n`,
  "api/src/x.ts": "",
  [`${ODD_FOLDER}/CLAUDE.md`]: MARKUP,
  ".claude/settings.json": JSON.stringify({ model: MARKUP }),
  "HOOKS.yaml": "version: 1\nhooks:\n  - {name: no-rm, point: turn:tool:pre, action: block}\n",
};

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => browser?.close());

  /** A page that fails its test on a script error, a refused resource or a foreign request. */
  async function open(address, options = {}) {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (line) => /Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
    );
    page.on("request", (sent) => {
      const isOwn =
        sent.url().startsWith("data:") || new URL(sent.url()).origin === new URL(address).origin;
      if (!isOwn) faults.push(sent.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address);
    const see = (selector) =>
      expect.poll(() => page.locator(selector).allInnerTexts().then(String), PATIENCE);
    return { page, see };
  }

  async function reportOf(dir) {
    const path = join(tempDir(), "report.html");
    writeFileSync(path, await renderReport({ dir }));
    return pathToFileURL(path).href;
  }

  const live = async (dir) => `${(await serve(dir)).url}/`;

  describe.for([
    ["the live page", live],
    ["the report", reportOf],
  ])("%s", ([, addressOf]) => {
    test("shows cut text struck out, and keeps its state in the URL", async () => {
      const { page, see } = await open(await addressOf(repo(FILES)));
      await page.getByRole("link", { name: /^api/ }).click();
      await page.getByRole("radio", { name: "Codex" }).check();
      await page.reload();
      await see("del.text").toContain("Lost ending.");
      await see("del.text").not.toContain("Kept start.");
      await see(".note.cut").toContain("32,768");
      await page.goBack();
      await see(".heading p").toContain("Claude Code");
    });

    test("opens why from a coverage cell, by keyboard alone", async () => {
      const { page, see } = await open(await addressOf(repo(FILES)));
      await see("h1").not.toBe("");
      await page.keyboard.press("2");
      await see(".coverage").toContain("api/");
      await page.keyboard.press("/");
      await page.keyboard.type("agents");
      await see(".coverage").not.toContain("CLAUDE.md");
      for (const key of [
        "Tab",
        "Tab",
        "ArrowDown",
        "ArrowRight",
        "ArrowRight",
        "ArrowRight",
        "Enter",
      ])
        await page.keyboard.press(key);
      await see(".verdict.chosen").toMatch(/Codex.*cuts it at line/s);
      await page.keyboard.press("Escape");
      await see("dialog").toBe("");
      expect(await page.locator(":focus").getAttribute("aria-label")).toBe(
        "api/AGENTS.md, Codex: Cut",
      );
    });

    test("marks caps, cycles and missing files, and links findings to their lines", async () => {
      const { page, see } = await open(`${await addressOf(repo(FILES))}#view=budget&agent=codex`);
      await see(".rows li:first-child").toMatch(/api.*bytes over/s);
      expect(await page.locator(".rows li:first-child .mark").count()).toBe(1);
      await page.getByRole("link", { name: "Imports" }).click();
      await see(".node.missing").toContain("gone.md");
      await see(".node.cycle").toMatch(/a\.md.*b\.md/s);
      await page.getByRole("link", { name: "Problems" }).click();
      await page.getByRole("link", { name: "CLAUDE.md:3" }).click();
      await see(".line.marked").toBe("@docs/gone.md");
    });

    test("keeps names and text as text", async () => {
      const { page, see } = await open(await addressOf(repo(FILES)));
      await page.getByRole("link", { name: "onerror" }).click();
      await see(".text").toContain(MARKUP);
      await see("h1").toContain(ODD_FOLDER);
      await page.getByRole("link", { name: "Settings and hooks" }).click();
      await see("table").toMatch(/no-rm.*HOOKS\.yaml:3.*onerror.*settings\.json/s);
      expect([await page.locator("img").count(), await page.title()]).toEqual([
        0,
        expect.stringContaining("lorewalk"),
      ]);
    });

    test("says what is missing in an empty folder", async () => {
      const address = await addressOf(tempDir());
      const { page, see } = await open(address);
      const words = [
        "no instructions",
        "No instruction files",
        "nothing at launch",
        "No file imports",
        "Nothing to mend",
        "No hook",
      ];
      for (const [i, view] of VIEWS.entries()) {
        await page.goto(`${address}#view=${view}`);
        await see("main").toContain(words[i]);
      }
      await page.goto(`${address}#path=nowhere`);
      await see("[role=alert]").toMatch(/no folder or file|does not hold/);
    });
  });

  test("an edit shows by itself, and so does a server that has stopped", async () => {
    const root = repo(FILES);
    const server = await serve(root, { token: "open" });
    const { see } = await open(server.url);
    await see(".text").toContain("Root rules.");
    write(root, { "CLAUDE.md": "New rules.", "web/CLAUDE.md": "Web." });
    await see(".text").toContain("New rules.");
    await see(".picker").toContain("web");
    await server.close();
    await see(".banner").toContain("has stopped");
  });

  test("any source file can be picked", async () => {
    const { page, see } = await open(
      await live(repo({ "api/CLAUDE.md": "API.", "api/src/x.ts": "" })),
    );
    await page.getByRole("searchbox").fill("api/src/");
    await page.getByRole("link", { name: "x.ts" }).click();
    await see(".fold summary").toMatch(/CLAUDE\.md.*On read/s);
  });

  test("with 5,000 files only the rows in view are drawn, and End reaches the last", async () => {
    const files = Array.from({ length: 5000 }, (_, i) => [
      `p${10_000 + i}/AGENTS.md`,
      `Package ${i}.`,
    ]);
    const { page, see } = await open(
      `${await live(tree(Object.fromEntries(files)))}#view=coverage`,
    );
    await page.locator(".rows a").first().focus();
    await page.keyboard.press("End");
    await see(":focus").toContain("p14999");
    expect(await page.locator(".rows li").count()).toBeLessThan(100);
  });

  /** The texts whose contrast with what is behind them is below WCAG's 4.5. It runs in the page. */
  function faintTexts() {
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminance = (colours) => {
      for (const colour of colours) {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
      }
      const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) =>
        v < 11 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const layers = (at) =>
      at ? [...layers(at.parentElement), getComputedStyle(at).backgroundColor] : [];
    const hasText = (element) =>
      [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    return [...document.querySelectorAll("#app *")].filter(hasText).flatMap((element) => {
      const ratio = luminance(layers(element)) / luminance([getComputedStyle(element).color]);
      return Math.max(ratio, 1 / ratio) < 4.5 ? [element.textContent] : [];
    });
  }

  test("text is legible in both themes, and the choice is kept", async () => {
    const address = await live(repo(FILES));
    const { page, see } = await open(address, { colorScheme: "dark" });
    const background = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const backgrounds = [];
    for (let theme = 0; theme < 2; theme++) {
      for (const view of VIEWS) {
        await page.goto(`${address}#view=${view}&path=api&agent=codex`);
        await page.reload();
        await see(".view .card").not.toBe("");
        expect(await page.evaluate(faintTexts), view).toEqual([]);
      }
      backgrounds.push(await background());
      await page.getByRole("button", { name: /light and dark/ }).click();
    }
    expect(new Set(backgrounds).size).toBe(2);
  });
});
