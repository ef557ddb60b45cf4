import { join } from "node:path";
import { expect, test } from "vitest";
import { explainFile, resolveContext } from "../src/index.ts";
import { built, casesIn, contextOf } from "./replay.ts";
import { start } from "./start.ts";

const runs = casesIn(join(import.meta.dirname, "../experiments")).flatMap((recorded) =>
  Object.entries(recorded.firstRequests).map(([name, marks]) => [
    recorded.id,
    name,
    marks,
    recorded,
  ]),
);

test.for(runs)("%s: %s starts with what the real one got", ([, name, marks, recorded]) => {
  const { c, root } = built(recorded);
  const { launch, listed } = contextOf(c, root, name);
  const sent = [...launch, ...listed].map(({ text }) => text).join("\n");
  const found = [...sent.matchAll(/MARK\(([^)]+)\)|PROBE_\w+/g)].map(([all, path]) => path ?? all);
  // An earlier sub-agent of the recording had come upon the nested skill, which is then shared.
  expect(found).toEqual(marks.filter((mark) => !mark.includes("nested")));
});

const FILES = {
  "CLAUDE.md": "Root.",
  "pkg/CLAUDE.md": "Package.",
  "pkg/a.ts": "",
  ".claude/agents/bare.md": "---\nname: bare\ndescription: B.\nomitClaudeMd: true\n---\nWork.",
};

test("Explore gets what a read brings, and nothing of the launch", () => {
  const options = { ...start(FILES), subagent: "Explore" };
  const { onRead } = resolveContext("claude", { ...options, read: ["pkg/a.ts"] });
  expect(onRead.map(({ text }) => text)).toEqual(["Package."]);
  const verdict = explainFile("claude", { ...options, file: options.at("CLAUDE.md") });
  expect(verdict).toMatchObject({ loaded: "never", cause: "subagent" });
});

test("a file that only the sub-agent lacks is not called hidden", () => {
  const options = start({ "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "Root." });
  const { omitted } = resolveContext("claude", { ...options, subagent: "Explore" });
  expect(omitted.map(({ cause }) => cause)).toEqual(["subagent", "subagent"]);
});

test("why names the sub-agents that start without a file", () => {
  const options = start(FILES);
  const without = (name) =>
    explainFile("claude", { ...options, file: options.at(name) }).subagentsWithout;
  expect(without("CLAUDE.md")).toEqual(["Explore", "Plan", "bare"]);
  expect(without("pkg/CLAUDE.md")).toBeUndefined();
});

test("an unknown sub-agent, and one of an agent that has no model of them, are refused", () => {
  const options = { ...start(FILES), subagent: "explore" };
  expect(() => resolveContext("claude", options)).toThrow('Did you mean "Explore"?');
  expect(() => resolveContext("codex", options)).toThrow("not modelled");
});

test("a README among sub-agents gets no warning", () => {
  const options = start({ ".claude/agents/README.md": "About.", ".claude/agents/a.md": "Review." });
  const { diagnostics } = options.short(resolveContext("claude", options));
  expect(diagnostics.map(({ path }) => path)).toEqual([".claude/agents/a.md"]);
});
