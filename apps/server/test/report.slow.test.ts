import { link, repo } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, test } from "vitest";
import { reportOf, serve } from "./setup.ts";

describe.skipIf(!browserPath)("a report", () => {
  const open = useBrowser();

  test("finds a sentence where the server does, and says what its verdicts are on", async () => {
    const root = repo({
      ".gitignore": "CLAUDE.local.md\n",
      "AGENTS.md": "# Rules\n\nAlways run the\n**tests** first.\n",
      "GEMINI.md": link("AGENTS.md"),
      "CLAUDE.md": "@docs/style.md\n",
      "docs/style.md": "\ufeffStyle.\r\nRun the `tests`.\r\n",
      "api/CLAUDE.md": "RUN THE TESTS. Run the tests.\n",
      "api-docs/AGENTS.md": "Run the tests.\n",
      "CLAUDE.local.md": "A private remark.\n",
    });
    const { matches } = await (await serve(root)).json("page/search?text=run+the+tests&from=.");
    expect(matches).toHaveLength(4);
    const { page, see } = await open(`${await reportOf(root)}#view=search`);
    await page.getByRole("searchbox").fill("run the tests");
    await see(".match").toContain("The whole file, when an agent starts in");
    const places = await page.locator(".match h2").allTextContents();
    expect(places).toEqual(matches.map(({ path, line }) => `${path}:${line}`));
    await see(".match:first-of-type .verdict").toMatch(/Codex\s*At launch/);
    await page.locator(".match h2 a").last().click();
    await see(".line.marked").toContain("Run the `tests`.");
    await page.keyboard.press("Escape");
    await page.getByRole("searchbox").fill("private remark");
    await see(".empty h2").toBe("No file holds those words");
  });

  test("of a large repository says why it has no plan of sync", async () => {
    const rules = Array.from({ length: 1001 }, (_, i) => [`.cursor/rules/r${i}.mdc`, `Rule ${i}`]);
    const { see } = await open(`${await reportOf(repo(Object.fromEntries(rules)))}#view=sync`);
    await see(".empty").toMatch(/leaves out.*up to 1,000.*has 1,001.*sync --dry-run/s);
  });
});
