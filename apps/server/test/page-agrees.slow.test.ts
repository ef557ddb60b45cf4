import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@lorewalk/workspace";
import { repo, tree, write } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, test } from "vitest";
import { live, reportOf, serve } from "./setup.ts";

const HOOK = JSON.stringify({
  hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "lint" }] }] },
});
const FILES = {
  "CLAUDE.md": "Run the tests.\n@gone.md\n",
  "AGENTS.md": "Run the tests.\n",
  "api/AGENTS.md": "Run the tests of the API.\n",
  "api/src/routes.ts": "",
  ".claude/settings.json": HOOK,
  ".claude/skills/ship/SKILL.md": "---\nname: ship\ndescription: Ships a release.\n---\nShip.\n",
};
const RULE = '---\npaths: ["api/**"]\n---\nValidate.\n';

describe.skipIf(!browserPath)("the page", () => {
  const open = useBrowser();

  test.for([live, reportOf])("opens at the overview, which leads on (%#)", async (addressOf) => {
    const { page, see } = await open(await addressOf(repo(FILES)));
    await see("h1").toBe("Overview");
    await see("[aria-label=Problems]").toContain("import-missing");
    await see("[aria-label=Next]").toContain("lorewalk check --fix");
    await page.locator(".agents a", { hasText: "Codex" }).click();
    await see(".heading p").toContain("What Codex");
  });

  test.for([
    "explorer",
    "imports",
    "coverage&why=AGENTS.md",
    "search&q=the tests",
    "sync",
    "budget",
    "budget&only=file",
    "budget&only=split",
    "problems",
    "audit",
    "settings",
    "overview",
  ])("%s shows its command's warning", async (view) => {
    const { page } = await open(
      `${await live(repo({ ...FILES, "lorewalk.config.json": '{"chekc": 1}' }))}#view=${view}`,
    );
    await page.locator(".findings", { hasText: "chekc" }).first().waitFor({ state: "attached" });
  });

  test("the Explorer's total is that of context, with the lists", async () => {
    const root = repo(FILES);
    const { totals } = await (await openWorkspace(root)).context();
    const { see } = await open(`${await live(root)}#view=explorer`);
    expect(totals.listed.tokens).toBeGreaterThan(0);
    await see(".figures").toContain(
      `${totals.launch.tokens + totals.listed.tokens} tokens at launch`,
    );
  });

  test("Sync leads with its plan, plans for an agent that is not in use, and shows an edited copy", async () => {
    const root = repo({ ".claude/rules/api.md": RULE, "api/a.ts": "", ".cursor/mcp.json": "{}" });
    const address = await live(root);
    const { page, see, visit } = await open(`${address}#view=sync&agent=copilot`);
    await see(".view").toMatch(/does not use Copilot CLI.*lorewalk sync --agent copilot/s);
    await visit(`${address}#view=sync&agent=cursor`);
    await see(".findings").toMatch(/api\.mdc\s+rule/);
    await page.getByText("Diff").first().click();
    await see(".diff .text").toContain("+Validate.");
    await (await openWorkspace(root)).sync();
    await see(".empty").toContain("misses nothing");
    write(root, { ".claude/rules/api.md": `${RULE}Always.\n` });
    await see(".view").toMatch(/^(?!.*misses nothing).*replaces this file/s);
    appendFileSync(join(root, ".cursor/rules/api.mdc"), "Mine.\n");
    await see(".view").toMatch(/^(?!.*misses nothing).*sync-edited/s);
  });

  test("Settings withholds a private hook's match, and says what a package loses", async () => {
    const home = tree({ ".claude/settings.json": HOOK });
    const { see } = await open(`${await live(repo(FILES), { home })}#view=settings&path=api`);
    await see(".ignored").toMatch(/\.claude\/\s*settings\.json\s+is not in the start folder/);
    await see(".hooks tbody").toMatch(/^(?!.*every event)(?:\s*private){3}/s);
  });

  test("a report holds the settings files that it links to", async () => {
    const root = repo({ "AGENTS.md": "a", ".cursor/hooks.json": '{"version": 1, "hooks": {}}' });
    const { page, see } = await open(`${await reportOf(root)}#view=settings&agent=cursor`);
    await page.getByRole("link", { name: "hooks.json" }).click();
    await see(".drawer .text").toContain('"version"');
  });

  test("a start folder that is deleted, an unknown agent and a file are each taken for what they are", async () => {
    const root = repo(FILES);
    const address = await live(root);
    const { page, see, visit } = await open(
      `${address}#view=coverage&path=api/src/routes.ts&agent=clod`,
    );
    await see(".banner").toBe("There is no agent “clod”, so this shows Claude Code.");
    await expect.poll(() => page.locator("select").inputValue()).toBe(".");
    await visit(`${address}#view=search&q=the tests&path=api`);
    await see(".match").toContain("Codex");
    rmSync(join(root, "api"), { recursive: true });
    await see("[role=alert]").toContain('no folder or file "api"');
  });

  test("a cell of Coverage leaves the chosen agent alone", async () => {
    const { page, see } = await open(`${await live(repo(FILES))}#view=coverage`);
    await page.getByRole("link", { name: /^AGENTS.md, Codex/ }).click();
    await see(".verdict.chosen h3").toBe("Codex");
    await page.keyboard.press("Escape");
    expect(await page.getByRole("radio", { name: "Claude Code" }).isChecked()).toBe(true);
  });

  test("Search asks once for a typed sentence, says what it will not search, and keeps the reader's place", async () => {
    const root = repo(FILES);
    const { page, see } = await open(`${await live(root)}#view=search`);
    const [box, asked] = [page.getByRole("searchbox"), []];
    await box.fill("ru");
    await see(".hint").toContain("at least 3");
    await box.fill("é".repeat(30_000));
    await see(".view").toMatch(/Only the first 1,000.*No file holds/s);
    page.on("request", (sent) => sent.url().includes("search?") && asked.push(sent));
    // With the clock stopped, however slow the machine, no key comes after a pause.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await box.fill("");
    await box.pressSequentially("run the tests");
    await page.clock.resume();
    await see(".match h2").toContain("api/");
    expect(asked).toHaveLength(1);
    await page.locator(".match h2 a").last().focus();
    const top = async () => Math.round((await page.locator(":focus").boundingBox()).y);
    const before = await top();
    write(root, { "a/AGENTS.md": "Run the tests.\n" });
    await see(".match h2").toMatch(/\ba\/\s*AGENTS\.md/);
    expect(await top()).toBe(before);
  });

  test("Search shows the lines of a file together, and agents' files before other prose", async () => {
    const root = repo({
      "ABOUT.md": "Use tabs.\n",
      "AGENTS.md": "Use tabs, use tabs.\n\nHere too, use tabs.\n",
      ".agents/skills/a/SKILL.md": "---\nname: a\ndescription: A.\n---\nUse tabs.\n",
    });
    const { page, see } = await open(`${await live(root)}#view=search&q=use tabs&agent=codex`);
    await see(".verdict.chosen .badge").toBe("At launch,Only on request,Never");
    expect(await page.locator(".excerpts").allTextContents()).toEqual([
      "1 Use tabs, use tabs.3 Here too, use tabs.",
      "5 Use tabs.",
      "1 Use tabs.",
    ]);
  });

  test("it starts with an agent that is in use, and says where the choice does not count", async () => {
    const { page, see } = await open(await live(repo({ "GEMINI.md": "Be brief.\n" })));
    await see(".scope").toContain("covers all folders and agents");
    expect(await page.getByRole("radio", { name: "Gemini CLI" }).isChecked()).toBe(true);
  });

  test("Audit has one row for a list of permissions", async () => {
    const settings = JSON.stringify({ permissions: { allow: ["Bash(ls)", "Bash(pwd)"] } });
    const { see } = await open(
      `${await live(repo({ ".claude/settings.json": settings }))}#view=audit`,
    );
    await see(".audit tbody tr").toMatch(/×2\s*Bash\(ls\), Bash\(pwd\)/);
  });

  test("the line being read stays put when others come above it", async () => {
    const lines = (word, count) =>
      Array.from({ length: count }, (_, i) => `${word} ${i}.\n\n`).join("");
    const root = repo({ "CLAUDE.md": lines("Line", 150) });
    const { page, see } = await open(`${await live(root)}#file=CLAUDE.md&line=151`);
    await see(".drawer").toContain("Line 149.");
    const top = async () => (await page.locator(".drawer").getByText("Line 75.").boundingBox()).y;
    const before = await top();
    write(root, { "CLAUDE.md": lines("New", 15) + lines("Line", 150) });
    await see(".drawer").toContain("New 14.");
    expect(Math.abs((await top()) - before)).toBeLessThan(2);
  });

  test("at 375 px the header scrolls away, and no choice or column head is hidden", async () => {
    const { page, see } = await open(`${await live(repo(FILES))}#view=coverage&agent=pi`, {
      viewport: { width: 375, height: 667 },
    });
    await see(".coverage").toContain("AGENTS.md");
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.map((one) => ({
          ...one.getBoundingClientRect().toJSON(),
          over: one.scrollWidth > one.clientWidth + 1,
        })),
      );
    const all = await boxes("nav a, .scope .choice label, .coverage .head > span");
    expect(all.filter(({ right, over }) => right > 375 || over)).toEqual([]);
    await page.locator(".coverage").evaluate((table) => table.scrollIntoView());
    expect((await boxes(".scope"))[0].bottom).toBeLessThanOrEqual(0);
  });

  test("without the token, a browser is told what to open", async () => {
    const { port } = await serve(repo(FILES), { token: "open" });
    await (await open(`http://127.0.0.1:${port}/`)).see("h1").toBe("This page needs its token");
  });
});
