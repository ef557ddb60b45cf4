import { basename, dirname, join } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { splitGlobs } from "../engine/globs.ts";
import { isOn } from "../engine/names.ts";
import { parseKeys, repair } from "../engine/rule.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import { filesIn, SKILL_FILE, skillsIn } from "../listing/find.ts";
import {
  type Fault,
  firstLineOf,
  headOf,
  type Parsed,
  scalarOf,
  withMerged,
} from "../listing/head.ts";
import { escapeXml, type Item, type List, type ListFolder, type Waiting } from "../listing/list.ts";
import type { Place } from "../places.ts";
import { splitOff } from "./document.ts";
import { isEverything } from "./rules.ts";
import { fitSkills, type SkillBudget, type SkillLine } from "./skill-budget.ts";

export interface SkillsPlan {
  /** Strongest first. */
  skills: ListFolder[];
  commands: ListFolder[];
  overrides: Record<string, { value: unknown; by: Place }>;
  maxDescription: number;
  budget: SkillBudget;
}

const STAND_IN = 100;

/** Front matter that is beyond repair is dropped whole. */
export const headFor = oncePerFile((bytes): Parsed & { body: string } => {
  const { frontMatter: yaml, body } = splitOff(withoutBom(textOf(bytes)));
  const first = yaml === undefined ? undefined : parseKeys(yaml);
  const parsed = !first || "keys" in first ? first : parseKeys(repair(yaml as string));
  if (parsed && "keys" in parsed) return { keys: withMerged(parsed.keys), body };
  const strict = headOf(bytes).strict();
  const early: Fault = {
    line: 1,
    problem: "is ended early by a --- inside it",
    remedy: "Remove that ---.",
  };
  return { fault: "fault" in strict ? strict.fault : early, body };
});

function describe(item: Item): void {
  const head = headFor(item.bytes);
  if ("keys" in head) item.keys = head.keys;
  const own = scalarOf(item.keys.description)?.trim();
  const line = firstLineOf(head.body).replace(/^#+\s+/, "");
  item.description = own || (line.length > STAND_IN ? `${line.slice(0, STAND_IN - 3)}...` : line);
  if (own) return;
  const standIn = `describes it to the model as "${item.description.slice(0, 60)}"`;
  if ("fault" in head && (item.head.yaml !== undefined || head.fault.problem !== "is missing")) {
    const { line, problem, remedy } = head.fault;
    const reason = `drops its front matter, which ${problem}, and ${standIn}`;
    item.misread.push({ code: "front-matter-dropped", line, reason, remedy });
  } else if (item.kind === "skill") {
    const [reason, remedy] = [
      `finds no description, and ${standIn}`,
      "Add a description, as text.",
    ];
    item.misread.push({
      code: "no-description",
      line: item.head.lines.description ?? 1,
      reason,
      remedy,
    });
  }
}

/** A folder among the commands that holds a SKILL.md is one command. */
function commandsIn(list: List, from: ListFolder): Item[] {
  const items = filesIn(list, from, "command");
  const bundles = new Map(
    items.flatMap((item) =>
      basename(item.path) === SKILL_FILE ? [[dirname(item.path), item]] : [],
    ),
  );
  return items.flatMap((item) => {
    const bundle = bundles.get(dirname(item.path));
    if (bundle && bundle !== item) {
      const reason = `is beside a ${SKILL_FILE}, which makes the whole folder one command`;
      return (
        list.drop(item, {
          cause: "misplaced",
          reason,
          by: { path: bundle.path },
          remedy: "Move it out.",
        }) ?? []
      );
    }
    return {
      ...item,
      name: (bundle ? item.name.replace(/\/SKILL$/, "") : item.name).replaceAll("/", ":"),
    };
  });
}

function offered(list: List, items: readonly Item[], { overrides }: SkillsPlan): Item[] {
  return items.filter((item) => {
    describe(item);
    if (list.isManual(item, (value) => isOn(scalarOf(value)))) return false;
    const { value, by } = (Object.hasOwn(overrides, item.name) && overrides[item.name]) || {};
    if (!by || (value !== "off" && value !== "user-invocable-only")) return true;
    const reason = `is set to "${value}" in skillOverrides (${list.run.at(by)})`;
    return list.drop(item, { cause: "switched-off", reason, by, remedy: "Remove that setting." });
  });
}

function lineOf(item: Item, plan: SkillsPlan, labels: Set<string>, note = ""): SkillLine {
  const own = item.kind === "skill" ? scalarOf(item.keys.name) : undefined;
  const label = own && (item.from.prefix ?? "") + own;
  const showsLabel =
    label && label !== item.name && /^[\w.-]{1,64}$/.test(own) && !labels.has(label);
  if (label) labels.add(label);
  const whole = [item.description, scalarOf(item.keys.when_to_use)].filter(Boolean).join(" - ");
  const max = plan.maxDescription;
  const kept = whole.length > max ? `${whole.slice(0, max - 1)}…` : whole;
  const head = `- ${item.name}${showsLabel ? ` (${label})` : ""}`;
  const tail = `: ${escapeXml(kept.replace(/\s*\n\s*/g, " ").trim(), /[<>]/g)}${note}`;
  if (plan.overrides[item.name]?.value === "name-only") {
    const reason = 'skillOverrides sets it to "name-only"';
    return {
      item,
      head,
      tail: "",
      cut: { by: "setting", nameOnly: true, reason, remedy: "Remove that setting." },
    };
  }
  const reason = `Claude Code keeps ${max} characters of a description`;
  const cut = { by: "length", nameOnly: false, reason, remedy: "Shorten it." } as const;
  return { item, head, tail, ...(kept !== whole && { cut }) };
}

function skillsOf(list: List, from: ListFolder): Item[] {
  const own = join(from.path, SKILL_FILE);
  if (!from.prefix || !list.run.isFile(own)) return skillsIn(list, from, { depth: [1, 1] });
  const item = list.open(own, "skill", from);
  return item ? [{ ...item, name: basename(from.path) }] : [];
}

export const withPrefix = (item: Item): Item =>
  item.from.prefix ? { ...item, name: item.from.prefix + item.name } : item;

/** The one list of skills and commands. Gives those that wait for a read, and the names in use. */
export function listSkills(
  list: List,
  plan: SkillsPlan,
): { waiting: Waiting[]; names: Set<string> } {
  const found = [
    ...plan.skills.flatMap((from) => skillsOf(list, from)),
    ...plan.commands.flatMap((from) => commandsIn(list, from)),
  ].map(withPrefix);
  const rule =
    "Claude Code prefers the user's to the project's, a nearer folder to a farther one, and a skill to a command";
  const items = list.firstOfEachName(offered(list, found, plan), rule);
  // A skill that is hidden still has its name.
  const names = new Set(found.map(({ name }) => name));
  const labels = new Set(names);
  const waiting: Waiting[] = [];
  const lines = items.flatMap((item) => {
    const line = lineOf(item, plan, labels);
    const globs = item.kind === "skill" ? stringsOf(item.keys.paths).flatMap(splitGlobs) : [];
    if (isEverything(globs)) return line;
    waiting.push(list.hold(item, list.entry(item, `${line.head}${line.tail}\n`, line.cut), globs));
    return [];
  });
  fitSkills(list, lines, plan.budget);
  return { waiting, names };
}

/** The skills of a folder below the start, which arrive with a read. Their `paths` is ignored. */
export function listNestedSkills(
  list: List,
  from: ListFolder,
  plan: SkillsPlan,
  taken: ReadonlySet<string>,
): void {
  const folder = relativePosix(list.run.cwd, dirname(dirname(from.path)));
  for (const item of offered(list, skillsOf(list, from), plan)) {
    const { name } = item;
    const note = taken.has(name)
      ? ` (scoped to ${folder}/ — use this instead of the unscoped "${name}" skill when the files being changed are under ${folder}/)`
      : ` (from ${folder}/.claude/skills — applies when working on files under ${folder}/)`;
    const named = taken.has(name)
      ? { ...item, name: `${folder}:${name}`, keys: { ...item.keys, name: undefined } }
      : item;
    const { head, tail, cut } = lineOf(named, plan, new Set([name]), note);
    list.add(named, `${head}${tail}\n`, cut);
  }
}
