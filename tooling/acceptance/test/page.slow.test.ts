// Each figure and list on the page is the command's for the same question.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { relative } from "node:path";
import { repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { browserPath, useBrowser } from "@lorewalk-dev/testkit/browser";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, copyOfExample } from "./project.ts";

const skill = (name) =>
  `---\nname: ${name}\ndescription: Use it to ${name} the code.\n---\nSteps.\n`;
const command = (text) => ({ hooks: [{ type: "command", command: text }] });
const withCuts = () =>
  repo({
    "AGENTS.md": `# Style\n${"Every word here counts.\n".repeat(1360)}`,
    "CLAUDE.md": "# Root\nRules.\n@docs/a.md\n@docs/gone.md\n## Tests\nRun the tests.\n",
    "docs/a.md": "More rules.",
    "packages/AGENTS.md": `Kept start.\n${"Filler line.\n".repeat(20)}Run the tests.\n`,
    "packages/api/AGENTS.md": "All of this is dropped by Codex.\n",
    ".claude/skills/ship/SKILL.md": skill("ship"),
    ".agents/skills/lint/SKILL.md": skill("lint"),
    ".claude/agents/review.md": skill("review"),
    ".claude/settings.json": JSON.stringify({
      model: "opus",
      hooks: { Stop: [command("a"), command("b")] },
    }),
    "HOOKS.yaml":
      "version: 1\nhooks:\n  - {name: gone, point: turn:tool:pre, action: exec_script, target: gone.sh}\n",
  });

const total = (items) => items.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0);
const figure = (number) => number.toLocaleString("en");

describe.skipIf(!browserPath)("the page equals the commands", () => {
  const open = useBrowser();

  test.for([
    ["the example", copyOfExample, "the"],
    ["a tree with cuts, hooks and skills", withCuts, "run the tests"],
  ])("on %s", { timeout: 180_000 }, async ([, make, words]) => {
    const [cwd, env] = [make(), testEnv(tempDir())];
    const cli = (...args) =>
      JSON.parse(
        spawnSync(process.execPath, [BIN, ...args, "--json"], { cwd, env }).stdout.toString(),
      );
    const server = spawn(process.execPath, [BIN, "serve", "--port", "0"], { cwd, env });
    onTestFinished(() => void server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
    const { page, see, visit } = await open(address);
    const show = (route) => visit(`${address.split("#")[0]}#${new URLSearchParams(route)}`);
    const short = (path) => relative(cwd, path).replaceAll("\\", "/") || ".";
    const all = (selector, read) =>
      expect.poll(() => page.locator(selector).evaluateAll(read), { timeout: 20_000 });
    const paths = (selector) =>
      all(`${selector} .path`, (found) => found.map(({ title }) => title));
    const rows = (selector) =>
      all(selector, (found) =>
        found.map((row) => [
          row.querySelector(".path").title,
          ...[...row.querySelectorAll(".number")].map((cell) => cell.textContent),
        ]),
      );
    const folder = "packages/api";

    for (const { agent, launch, listed, omitted } of cli("context", folder, "--agent", "all")
      .agents) {
      await show({ agent, path: folder });
      await rows('[aria-label="In load order"] summary').toEqual(
        launch.map(({ path, tokens }) => [short(path), figure(tokens)]),
      );
      if (launch.length > 0)
        await see(".figures").toContain(
          `${figure(total(launch) + total(listed))} tokens at launch`,
        );
      if (total(listed) > 0) await see(".figures").toContain(`${total(listed)} of them for skills`);
      await paths('[aria-label="Left out"] summary:has(.number)').toEqual(
        omitted.filter(({ cause }) => cause === "cap").map(({ path }) => short(path)),
      );
    }

    await show({ view: "coverage", start: "root", path: folder });
    const files = cli("scan").files.filter(({ kind }) =>
      /instructions|rule|skill|subagent|command/.test(kind),
    );
    const cells = files.flatMap(({ path, kind }) =>
      cli("why", path, "--from", folder).verdicts.map(({ loaded, cut, cause }) => {
        const atLaunch = /instructions|rule/.test(kind) ? "At launch" : "Listed";
        const word = { launch: atLaunch, "on-read": "On read", never: "Never" }[loaded];
        return `${short(path)}: ${cut ? "Cut" : cause === "cap" ? "Dropped" : word}`;
      }),
    );
    const byFile = (labels) =>
      labels.toSorted((a, b) => a.split(":")[0].localeCompare(b.split(":")[0]));
    const labels = () =>
      page
        .locator(".rows a[aria-label]")
        .evaluateAll((found) => found.map(({ ariaLabel }) => ariaLabel.replace(/, [^,]*:/, ":")));
    await expect
      .poll(async () => byFile(await labels()), { timeout: 20_000 })
      .toEqual(byFile(cells));
    const guides = new Set(
      files.filter(({ kind }) => /instructions|rule/.test(kind)).map(({ path }) => short(path)),
    );
    const codexGets = cells.filter(
      (cell, i) =>
        i % (cells.length / files.length) === 2 &&
        guides.has(cell.split(":")[0]) &&
        !/Never|Dropped/.test(cell),
    );
    await see(".row.head").toContain(`Codex\ngets ${codexGets.length}`);

    for (const agent of ["claude", "codex"]) {
      const budget = cli("budget", "--agent", agent, "--by", "section");
      await show({ view: "budget", agent });
      await rows(".rows .row").toEqual(
        budget.rows.map((row) => [
          short(row.directory),
          ...[row.files, row.tokens, row.listedTokens].map(figure),
          figure(row.totalTokens) + (row.unknown > 0 ? "+" : ""),
          expect.any(String),
        ]),
      );
      for (const only of ["file", "section"]) {
        await show({ view: "budget", agent, only });
        await rows(".rows .row").toEqual(
          budget[`${only}s`].map(({ path, tokens, folders }) => [
            short(path),
            figure(tokens),
            figure(folders),
          ]),
        );
      }
    }

    const graph = cli("graph");
    await show({ view: "imports" });
    await see(".key .plain").toMatch(`${graph.edges.length} import`);
    await all(".drawing path", (found) => found.length).toBe(
      graph.edges.length + graph.missing.length,
    );

    const found = [...cli("check").diagnostics, ...cli("hooks", "check").diagnostics];
    for (const only of ["error", "warning", "info"]) {
      await show({ view: "problems", only });
      await all(".findings p:not(.muted)", (list) => list.map((one) => one.textContent)).toEqual(
        found
          .filter(({ severity }) => severity === only)
          .map(({ message }) => message.replaceAll(`${cwd}/`, "")),
      );
    }

    for (const path of [".", folder]) {
      const settings = cli("settings", path);
      await show({ view: "settings", path });
      const firstCells = (label) =>
        all(`[aria-label="${label}"] tr:not(.overridden) td:first-child code`, (list) =>
          list.map((one) => one.textContent),
        );
      await firstCells("Claude Code's hooks").toEqual(settings.hooks.map((hook) => hook.command));
      await firstCells("Claude Code's settings").toEqual(
        Object.keys(settings.origins)
          .map((pointer) => pointer.slice(1).replaceAll("/", "."))
          .filter((name) => !name.startsWith("hooks.")),
      );
      await firstCells("Hooks in HOOKS.yaml").toEqual(
        cli("hooks", "list", path).hooks.map(({ action }) => action),
      );
    }

    const { matches } = cli("why", "--text", words, "--from", folder);
    expect(matches.length).toBeGreaterThan(1);
    await show({ view: "search", q: words, path: folder });
    await paths(".match h2").toEqual(matches.map(({ path }) => short(path)));
    await all(".verdict", (list) => list.length).toBe(
      matches.flatMap(({ verdicts }) => verdicts).length,
    );

    const plan = cli("sync", "--dry-run");
    await show({ view: "sync", agent: "claude" });
    await paths('[aria-label^="What lorewalk sync"]').toEqual(
      plan.changes.map(({ path }) => short(path)),
    );
    await all('[aria-label$="would still miss"] h2', (titles) =>
      titles.reduce((sum, title) => sum + Number(title.textContent.replace(/\D/g, "")), 0),
    ).toBe(plan.gaps.filter(({ agent }) => agent === "claude").length);
  });
});
