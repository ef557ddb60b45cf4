import { readFileSync } from "node:fs";
import { join } from "node:path";
import { link, repo, tree, write } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, test } from "vitest";
import { live, reportOf } from "./setup.ts";

const many = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));
const explorer = async (dir) => `${await live(dir)}#view=explorer`;
const LONG = Array.from({ length: 300 }, (_, i) => `Line ${i}.\n`).join("");
const HOOK = {
  PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "lint-staged" }] }],
};
const SHOP = {
  "CLAUDE.md": "Root.",
  "AGENTS.md": "See `docs/gone/page.md`.\n@gone.md\n",
  ".claude/settings.json": JSON.stringify(
    { permissions: { deny: ["Read(a)", "Read(b)"] }, model: "opus", hooks: HOOK },
    null,
    2,
  ),
  ".claude/settings.local.json": '{\n"model": "haiku",\n"permissions": {"deny": [\n"Read(c)"]}}',
  "packages/web/CLAUDE.md": "Web.\n@gone.md\n",
  "packages/web/AGENTS.md": "Web.",
  "packages/web/src/cart.tsx": "",
  "packages/cafe\u0301 bar/CLAUDE.md": "Caf\u00e9.",
};

describe.skipIf(!browserPath)("the page", () => {
  const open = useBrowser();
  const tab = (page, name) =>
    page.getByRole("navigation").getByRole("link", { name }).last().click();

  describe("does not mislead", () => {
    test("one folder and agent hold in every view, and their controls stay put", async () => {
      const { page, see } = await open(await explorer(repo(SHOP)), {
        viewport: { width: 1280, height: 800 },
      });
      const codex = page.getByRole("radio", { name: "Codex" });
      const place = await codex.boundingBox();
      await page.getByLabel("Start folder", { exact: true }).selectOption("packages/web");
      await codex.check();
      for (const name of [
        "Imports",
        "Coverage",
        "Search",
        "Sync",
        "Budget",
        "Problems",
        "Audit",
        "Settings",
        "Overview",
      ]) {
        await tab(page, name);
        await see("h1").toContain(name);
        expect(await page.locator("select").inputValue()).toBe("packages/web");
        expect([await codex.isChecked(), await codex.boundingBox()]).toEqual([true, place]);
      }
      await tab(page, "Explorer");
      await page.locator(".picker").getByRole("link", { name: "AGENTS.md" }).click();
      await see(".heading p").toMatch(/starts in\s+packages\/\s*web\s+and reads/);
    });

    test("settings have lines and overridden values, and hooks that are off say so", async () => {
      const root = repo(SHOP);
      const { page, see } = await open(`${await live(root)}#view=settings`);
      await see(".settings .overridden").toContain('"opus"');
      await see(".hooks").toMatch(/^(?!.*off).*lint-staged/s);
      await page.locator("tr", { hasText: "Read(c)" }).getByRole("link").click();
      await see(".line.marked").toContain("Read(c)");
      await page.keyboard.press("Escape");
      write(root, { ".claude/settings.local.json": '{"disableAllHooks": true}' });
      await see(".hooks").toMatch(/lint-staged.*Switched off at.*settings\.local\.json:1/s);
    });

    test("the arrow keys reach the last folder, where no settings apply", async () => {
      const { ".claude/settings.local.json": _, ...shared } = SHOP;
      const { page, see } = await open(`${await live(repo(shared))}#view=settings`);
      await page.locator("select").focus();
      for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowDown");
      await see("main").toContain("No settings file applies");
      expect(await page.locator("select").inputValue()).toBe("packages/web");
    });

    test("a missing import has its own name, and counts once", async () => {
      const text = "@~/.claude/mine.md\n\n@/opt/lorewalk-r.md\n\n@../gone.md#part\n";
      const root = repo({ "a/CLAUDE.md": text, "b/CLAUDE.md": "@../gone.md" });
      const { page, see } = await open(`${await live(root)}#view=imports`);
      await see(".key .missing").toBe("3 missing files");
      const names = await page
        .locator(".node.missing .path")
        .evaluateAll((all) => all.map(({ title }) => title));
      expect(names).toEqual(["~/.claude/mine.md", "/opt/lorewalk-r.md", "gone.md#part", "gone.md"]);
    });

    test("arrows to two files share no line, and a CJK name fits its box", async () => {
      const files = many(12, (i) => [
        `p${i + 10}/CLAUDE.md`,
        `@../${i % 2 ? "\u898f\u5247\u3068\u7d04\u675f\u306e\u4e00\u89a7" : "b"}.md`,
      ]);
      const root = repo({
        ...files,
        "CLAUDE.md": "@b.md\n@\u898f\u5247\u3068\u7d04\u675f\u306e\u4e00\u89a7.md",
        "b.md": "B",
        "\u898f\u5247\u3068\u7d04\u675f\u306e\u4e00\u89a7.md": "A",
      });
      const { page, see } = await open(`${await live(root)}#view=imports`);
      await see(".key").toBe("14 imports");
      const uprights = await page.locator(".drawing path").evaluateAll((paths) =>
        paths
          .filter((path) => path.getAttribute("d").includes("V"))
          .map((path) => {
            const { y, height } = path.getBBox();
            return { low: y, high: y + height, end: path.getPointAtLength(1e6).y };
          }),
      );
      const overlap = (a, b) => Math.abs(a.end - b.end) > 1 && a.low < b.high && b.low < a.high;
      expect(uprights.filter((a) => uprights.some((b) => overlap(a, b)))).toEqual([]);
      expect(await clipped(page, ".node .name")).toEqual([]);
    });

    test("the Explorer says why its total is not the Budget's", async () => {
      const home = tree({ ".claude/CLAUDE.md": "My own words." });
      const { page, see } = await open(`${await live(repo(SHOP), { home })}#view=budget`);
      await page.getByRole("link", { name: "(root)" }).click();
      await see(".personal").toMatch(/only you have add \d+ tokens/);
    });

    test("an answer that is on its way is marked", async () => {
      const { page, see } = await open(await explorer(repo(SHOP)));
      await see(".text").toContain("Root.");
      const held = [];
      await page.route("**/explore?*", (route) => held.push(route));
      await page.getByRole("radio", { name: "Codex" }).check();
      await see("[role=status]").toMatch(/^Waiting,Waiting for the server/);
      await held[0].continue();
      await see("[role=status]").toBe("Live");
    });

    test("a report does not name where a dangling link points", async () => {
      const root = repo({ "AGENTS.md": link("/home/someone/notes.md"), "CLAUDE.md": "@AGENTS.md" });
      const html = readFileSync(new URL(await reportOf(root)), "utf8");
      expect(html).toContain("is a link to");
      expect(html.match(/.{0,80}someone.{0,40}/g)).toBeNull();
      expect(html).not.toContain(root);
    });
  });

  describe("keeps the reader's place", () => {
    test("a card stays open, scrolled and focused when an earlier file comes", async () => {
      const root = repo({ "api/CLAUDE.md": LONG, "api/CLAUDE.local.md": LONG });
      const { page, see } = await open(`${await live(root)}#path=api`);
      const card = page.locator(".fold", { hasText: "CLAUDE.local.md" });
      await card.locator("summary").click();
      await card.locator(".scroll").evaluate((box) => box.scrollTo(0, 500));
      write(root, { "CLAUDE.md": "Root." });
      await see(".figures").toContain("3 files");
      expect(await card.locator(".scroll").evaluate((box) => box.scrollTop)).toBe(500);
      await see(":focus").toContain("CLAUDE.local.md");
    });

    test.for(["coverage", "explorer"])(
      "a row of %s keeps the focus when one comes above it",
      async (view) => {
        const root = repo(many(90, (i) => [`p${i + 10}/AGENTS.md`, "Text."]));
        const { page, see } = await open(`${await live(root)}#view=${view}`);
        await page.locator(".rows a").first().focus();
        await page.keyboard.press("End");
        await see(":focus").toContain("p99");
        const place = await page.locator(":focus").boundingBox();
        const size = () =>
          page.locator(".rows li").last().getAttribute("aria-setsize").then(Number);
        const before = await size();
        write(root, { "a/AGENTS.md": "New." });
        await expect.poll(size, { timeout: 20_000 }).toBe(before + 1);
        await see(":focus").toContain("p99");
        expect(await page.locator(":focus").boundingBox()).toEqual(place);
      },
    );

    test("a new folder opens at its top, and a drawer scrolls by keyboard at once", async () => {
      const rules = many(40, (i) => [`.claude/rules/r${i}.md`, LONG]);
      const address = await live(repo({ ...rules, "api/CLAUDE.md": LONG }));
      const { page, see, visit } = await open(`${address}#view=explorer`);
      const top = (selector) =>
        expect.poll(() => page.locator(selector).evaluate((box) => box.scrollTop));
      await see(".figures").toContain("40 files");
      await page.locator(".view").evaluate((box) => box.scrollTo(0, 600));
      await page.getByRole("link", { name: /^api/ }).click();
      await see(".figures").toContain("41 files");
      await top(".view").toBe(0);
      await visit(`${address}#file=api/CLAUDE.md`);
      await see(".drawer").toContain("Line 299.");
      await page.keyboard.press("PageDown");
      await top(".drawer-body").toBeGreaterThan(100);
    });
  });

  describe("finds what is typed", () => {
    test("Enter goes to the best match, and only a new place enters the history", async () => {
      const root = repo(SHOP);
      const { page, see } = await open(await explorer(join(root, "packages")));
      const box = page.getByRole("searchbox");
      for (const [typed, path] of [
        ["packages/we", "packages/web"],
        ["web/CLAUDE", "packages/web/CLAUDE.md"],
        ["cart.tsx", "packages/web/src/cart.tsx"],
        [" /packages/web/ ", "packages/web"],
        ["web/src", "packages/web/src"],
        ["cart.tsx:12:3", "packages/web/src/cart.tsx"],
        ["eb/src", "packages/web/src"],
        ["caf\u00e9 bar", "packages/cafe\u0301 bar"],
        [join(root, "packages/web/src"), "packages/web/src"],
      ]) {
        await box.fill(typed);
        await box.press("Enter");
        await expect
          .poll(() => page.locator("h1 .path").getAttribute("title"), { timeout: 9000 })
          .toBe(path);
      }
      const length = await page.evaluate(() => history.length);
      for (const key of ["Enter", "Enter", "ArrowDown"]) await page.keyboard.press(key);
      await see(":focus").toContain("src");
      await page.keyboard.press("ArrowUp");
      expect(await page.locator(":focus").getAttribute("type")).toBe("search");
      expect(await page.evaluate(() => history.length)).toBe(length);
    });

    test("filters match what is on screen", async () => {
      const address = await live(repo({ ...SHOP, "CLAUDE.md": "@AGENTS.md" }));
      const { page, see, visit } = await open(address);
      const filtered = (view, q) => visit(`${address}#${new URLSearchParams({ view, q })}`);
      await filtered("settings", "permissions.deny");
      await see(".settings tbody").toMatch(/^(?!.*model).*Read\(c\)/s);
      await filtered("problems", "web/CLAUDE.md:2");
      await see(".findings .file-link").toMatch(/^packages\/web\/\s*CLAUDE\.md:2$/);
      const hint = await page.locator(".findings p.muted").innerText();
      await filtered("problems", hint);
      await see(".findings").toContain(hint);
      await filtered("budget", "root");
      await see(".rows .path").toBe("(root)");
      await filtered("coverage", "caf\u00e9");
      await see(".rows .path").toMatch(/^packages\/cafe\u0301 bar\/\s*CLAUDE\.md$/);
      await filtered("imports", "CLAUDE AGENTS");
      await see(".node").toBe("CLAUDE.md,AGENTS.md");
    });
  });

  const clipped = (page, selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .filter(
            (one) =>
              one.scrollWidth > one.clientWidth || one.getBoundingClientRect().right > innerWidth,
          )
          .map((one) => one.textContent),
      );

  test.for([375, 1024, 1101])("at %i px every view's tab is in sight", async (width) => {
    const { page, see } = await open(await live(repo(SHOP)), { viewport: { width, height: 740 } });
    await see("nav .pill").not.toBe("");
    expect(await clipped(page, "header nav")).toEqual([]);
  });

  test("Coverage marks a link, and counts it and its file once", async () => {
    const root = repo({ "AGENTS.md": "Use tabs.\n", "CLAUDE.md": { link: "AGENTS.md" } });
    const { see } = await open(`${await live(root)}#view=coverage`);
    await see(".row.head").toContain("Codex\ngets 1");
    await see(".row:has(.tag) .path").toBe("CLAUDE.md");
  });

  test("at 360 px paths stay whole, and nothing scrolls sideways", async () => {
    const address = await live(repo(SHOP));
    const { page, see, visit } = await open(address, { viewport: { width: 360, height: 740 } });
    for (const view of ["explorer", "coverage", "budget", "settings"]) {
      await visit(`${address}#view=${view}&path=packages/web`);
      await see("main:not(:has(.loading)) .view .card").toContain(
        view === "settings" ? "haiku" : "web",
      );
      expect(await clipped(page, ".view .path > span, .page, .table, td"), view).toEqual([]);
    }
  });
});
