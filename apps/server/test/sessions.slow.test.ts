import { logged } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, test } from "vitest";
import { live, reportOf } from "./setup.ts";

describe.skipIf(!browserPath)("the sessions", () => {
  const open = useBrowser();

  test("are in the page, for the period that is chosen", async () => {
    const { root, home } = logged(["claude-work-older"]);
    const { page, see } = await open(await live(root, { home }));
    await page.getByRole("link", { name: "Sessions" }).click();
    await see(".empty h2").toBe("No sessions");
    await page.getByRole("radio", { name: "All" }).check();
    await see('[aria-label="Never used"]').toMatch(/idle.*never used.*sql\.md.*Never loaded/s);
    await see(".view").toContain("2.1.287");
    expect(await page.content()).not.toContain("SECRET");
  });

  test("are not in a report", async () => {
    const { root } = logged(["claude-work"]);
    const { page, see } = await open(`${await reportOf(root)}#view=sessions`);
    await see("h1").toContain("Overview");
    expect(await page.getByRole("link", { name: "Sessions" }).count()).toBe(0);
  });
});
