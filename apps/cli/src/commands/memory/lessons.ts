import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { openMemory, PATH_FLAG, readInput, required, STORE_FLAGS } from "./common.ts";

const texts = (help: string) => ({ help, value: "TEXT", repeat: true }) as const;

const RESULT_FLAG = { result: { help: "How it went", choices: ["success", "failure"] } } as const;

export const plan = defineCommand({
  args: ["NAME"],
  description: "Continue with memory do, memory check and memory act.",
  flags: {
    hypothesis: { help: "What you expect to work, and why. Default: stdin", value: "TEXT" },
    criteria: texts("What would count as success"),
    risk: texts("What could go wrong"),
    ...STORE_FLAGS,
  },
  examples: [
    [
      'memory plan cache --hypothesis "A cache halves load time" --criteria "p95 under 200 ms"',
      "Open a plan",
    ],
  ],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const hypothesis = flags.hypothesis ?? (await readInput(io, "the hypothesis"));
    const lists = { criteria: flags.criteria, risks: flags.risk };
    const json = await memory.plan({ ...target, name: required(args)[0], hypothesis, ...lists });
    return { json, text: () => `Planned ${printable(json.cycle.name)}. Next: memory do.` };
  },
});

export const work = defineCommand({
  args: ["NAME"],
  flags: {
    trial: texts("What you tried"),
    error: texts("What went wrong"),
    solution: texts("What fixed it"),
    ...STORE_FLAGS,
  },
  examples: [['memory do cache --trial "Cached by URL" --error "Stale prices"', "Add to the plan"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const lists = { trials: flags.trial, errors: flags.error, solutions: flags.solution };
    const json = await memory.do({ ...target, name: required(args)[0], ...lists });
    return { json, text: () => `Recorded in ${printable(json.cycle.name)}. Next: memory check.` };
  },
});

export const check = defineCommand({
  args: ["NAME"],
  flags: { outcome: texts("What you measured or saw"), ...RESULT_FLAG, ...STORE_FLAGS },
  examples: [['memory check cache --outcome "p95 is 140 ms" --result success', "Judge the plan"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const { outcome: outcomes, result } = flags;
    const json = await memory.check({ ...target, name: required(args)[0], outcomes, result });
    return { json, text: () => `Recorded in ${printable(json.cycle.name)}. Next: memory act.` };
  },
});

export const act = defineCommand({
  args: ["NAME"],
  description:
    "A success goes to docs/lorewalk/patterns, and a failure, with a checklist, to docs/lorewalk/mistakes.",
  flags: {
    ...RESULT_FLAG,
    lesson: { help: "What to take away", value: "TEXT" },
    prevent: texts("An item of the prevention checklist"),
    ...PATH_FLAG,
    ...STORE_FLAGS,
  },
  examples: [['memory act cache --lesson "Key the cache by price list"', "Close the plan"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const { result, lesson, prevent: prevention, path: paths } = flags;
    const name = required(args)[0];
    const json = await memory.act({ ...target, name, result, lesson, prevention, paths });
    return { json, text: () => `Filed ${io.short(json.path)}` };
  },
});

export const decide = defineCommand({
  args: ["TITLE"],
  description: "It goes to docs/lorewalk/decisions, under today's date.",
  flags: { ...PATH_FLAG, ...STORE_FLAGS },
  examples: [['memory decide "Use Postgres" < reasons.md', "Record a decision and its reasons"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const body = await readInput(io, "the decision and its reasons");
    const json = await memory.decide({
      ...target,
      title: required(args)[0],
      body,
      paths: flags.path,
    });
    return { json, text: () => `Filed ${io.short(json.path)}` };
  },
});

export const share = defineCommand({
  args: ["NAME"],
  description:
    "It is copied to your home with this repository's tech stack. recall --global finds it in similar repositories.",
  flags: STORE_FLAGS,
  examples: [["memory share cache", "Copy the pattern to your global store"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.share({ ...target, name: required(args)[0] });
    const stack = json.stack.join(", ") || "no known stack";
    return { json, text: () => `Shared as ${io.short(json.path)} (${stack})` };
  },
});
