import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { link, repo } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { sync } from "./sync.ts";

const CASES = join(import.meta.dirname, "../../agents/cases");
const read = (agent, name) => JSON.parse(readFileSync(join(CASES, agent, name), "utf8"));
const names = readdirSync(join(CASES, "claude")).filter((name) => name.startsWith("synced-"));

test.for(names)(
  "%s is as sync leaves it, and its plan agrees with what the real agents got",
  (name) => {
    const { files, symlinks = {} } = read("claude", name);
    const links = Object.entries(symlinks).map(([path, target]) => [path, link(target)]);
    const entries = [...Object.entries(files), ...links];
    const root = repo(
      Object.fromEntries(entries.map(([path, content]) => [path.slice("repo/".length), content])),
    );
    const config = JSON.parse(files["repo/lorewalk.config.json"]);
    const { did, agents, gaps, duplicates } = sync(root, { agents: config.agents, ...config.sync });
    expect(did).toEqual([]);
    for (const { agent } of agents.filter((one) => existsSync(join(CASES, one.agent, name)))) {
      const { cwd, expected } = read(agent, name);
      const real = (path) => realpathSync(join(root, path.slice("repo/".length)));
      const got = [...expected.launch, ...(expected.onRead ?? [])].map(real);
      const repeats = got.filter((path, i) => got.indexOf(path) < i);
      const own = (found) => found.filter((one) => one.agent === agent);
      expect(
        own(duplicates).map(({ path }) => path),
        agent,
      ).toEqual(repeats);
      // Each guide above the start was sent, unless the plan has a gap for it.
      const start = join(root, cwd.slice("repo".length));
      const guides = Object.keys(files)
        .filter((path) => /\/[A-Z]+\.md$/.test(path) && files[path].includes("MARK("))
        .map(real)
        .filter((path) => isInside(start, dirname(path)));
      const missed = own(gaps).filter(
        ({ path, directory }) => isInside(start, directory) && isInside(directory, dirname(path)),
      );
      expect(guides.length).toBeGreaterThan(0);
      for (const path of guides)
        expect(got.includes(path), `${agent} ${path}`).toBe(
          !missed.some((gap) => gap.path === path),
        );
    }
  },
);
