import { formatCount, isRecord } from "@lorewalk/core/internal";
import { strongest, valueAt } from "../engine/config-file.ts";
import { isOn } from "../engine/names.ts";
import type { Item, List } from "../listing/list.ts";
import type { Listed } from "../listing/types.ts";
import { type Session, userState, variable } from "./session.ts";

export interface SkillBudget {
  characters: number;
  /** What the figure rests on, as a sentence. */
  assumption: string;
  hasBuiltIn: boolean;
  /** The skills that the user has used, the most used first. */
  used: string[];
}

/** One entry of the list. Past the budget, only its `head` is sent. */
export interface SkillLine {
  item: Item;
  head: string;
  tail: string;
  cut?: Listed["cut"];
}

/** The length of each built-in entry, with its line end. A skill of the same name replaces it. */
const BUILT_IN: Record<string, number> = {
  dataviz: 1448,
  "update-config": 708,
  "keybindings-help": 249,
  "code-review": 1076,
  simplify: 189,
  "fewer-permission-prompts": 192,
  loop: 345,
  "claude-api": 1187,
  "workflow-authoring": 253,
  run: 369,
  "plugin-authoring": 276,
  init: 68,
  "security-review": 90,
};
/** The other built-in entries keep their descriptions whatever the budget. */
const MAY_SHRINK = ["init", "security-review"];
/** It comes from a built-in plug-in, so `disableBundledSkills` leaves it. */
const UNBUNDLED = "plugin-authoring";
const SMALL_WINDOW = 200_000;

export function skillBudget({ run, setup }: Session): SkillBudget {
  const setting = (key: string): unknown => strongest(setup.layers, [key])?.value;
  const model = variable(run, setup, "ANTHROPIC_MODEL").value ?? setting("model");
  const isOlder = /haiku|(?:sonnet|opus)-[34]|claude-3/.test(String(model));
  const isSmall =
    (isOlder && !String(model).endsWith("[1m]")) ||
    isOn(variable(run, setup, "CLAUDE_CODE_DISABLE_1M_CONTEXT").value);
  const given = run.options.window;
  const window = given ?? (isSmall ? SMALL_WINDOW : 1_000_000);
  // The models that have only a small window are the older ones, whose tokens are longer.
  const perToken = isOlder || (!model && given !== undefined && given <= SMALL_WINDOW) ? 4 : 3;
  const fixed = Number(variable(run, setup, "SLASH_COMMAND_TOOL_CHAR_BUDGET").value);
  const share = Number(setting("skillListingBudgetFraction")) || 0.01;
  const characters = fixed > 0 ? fixed : Math.floor(window * share * perToken);
  const basis =
    fixed > 0
      ? "as SLASH_COMMAND_TOOL_CHAR_BUDGET says"
      : `assuming a window of ${formatCount(window)} tokens, at ${perToken} characters each`;
  const usage = valueAt(userState(run, setup)?.value, ["skillUsage"]);
  const countOf = (use: unknown): number => Number(valueAt(use, ["usageCount"])) || 0;
  return {
    characters,
    assumption: `The list of skills may have ${formatCount(characters)} characters, ${basis}.`,
    hasBuiltIn: setting("disableBundledSkills") !== true,
    used: Object.entries(isRecord(usage) ? usage : {})
      .sort(([, a], [, b]) => countOf(b) - countOf(a))
      .map(([name]) => name),
  };
}

const total = (lengths: readonly number[]): number => lengths.reduce((sum, one) => sum + one, 0);

/** Every name stays. A description is kept whole or not at all, and used skills go first. */
export function fitSkills(list: List, lines: readonly SkillLine[], budget: SkillBudget): void {
  if (lines.length === 0) return;
  const names = new Set(lines.map(({ item }) => item.name));
  const builtIn = Object.entries(BUILT_IN).filter(
    ([name]) => (budget.hasBuiltIn || name === UNBUNDLED) && !names.has(name),
  );
  const heads = total(lines.map(({ head }) => head.length + 1));
  const own = total(builtIn.map(([, length]) => length));
  const used = own + heads + total(lines.map(({ tail }) => tail.length));
  const limit = budget.characters;
  list.caps.push({
    name: "skill-list",
    description: "the list of skills",
    unit: "characters",
    limit,
    used,
  });
  const least = builtIn.map(([name, length]) =>
    MAY_SHRINK.includes(name) ? name.length + 3 : length,
  );
  let room = limit - heads - total(least);
  const ranks = new Map(budget.used.map((name, i) => [name, i]));
  const rankOf = ({ item }: SkillLine): number => ranks.get(item.name) ?? ranks.size;
  const shortened = new Set<SkillLine>();
  for (const line of used > limit ? lines.toSorted((a, b) => rankOf(a) - rankOf(b)) : []) {
    if (line.tail.length <= room) room -= line.tail.length;
    else if (line.tail) shortened.add(line);
  }
  const cut = {
    by: "budget",
    nameOnly: true,
    reason: `the list needs ${formatCount(used)} characters, ${formatCount(own)} of them for built-in skills, and Claude Code allows ${formatCount(limit)}`,
    remedy:
      "Shorten descriptions, set disable-model-invocation on skills that people start by hand, or raise skillListingBudgetFraction.",
  } as const;
  for (const line of lines) {
    if (shortened.has(line)) list.add(line.item, `${line.head}\n`, cut);
    else list.add(line.item, `${line.head}${line.tail}\n`, line.cut);
  }
}
