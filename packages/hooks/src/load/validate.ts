import { isRecord, nearest } from "@lorewalk/core";
import { quote } from "../hook.ts";
import { isOneOf, POINTS, POLICIES } from "../vocabulary.ts";

export type FieldPath = readonly (string | number)[];

export interface Fault {
  field: FieldPath;
  /** Completes a sentence that starts with the field's name. */
  problem: string;
  hint?: string;
}

type Check = (value: unknown, field: FieldPath) => Fault[];

/** Such as `hooks[2].match.tool`. */
export const fieldName = (field: FieldPath): string =>
  field.map((step, i) => (typeof step === "number" ? `[${step}]` : i ? `.${step}` : step)).join("");

const must =
  (expected: string, holds: (value: unknown) => boolean): Check =>
  (value, field) => {
    if (holds(value)) return [];
    const found = value === null ? "empty" : quote(value);
    return [{ field, problem: `must be ${expected}, but is ${found}` }];
  };

const string = must("a string", (value) => typeof value === "string");
const boolean = must("true or false", (value) => typeof value === "boolean");
const scalar = must("a string or a number", (value) => /^(string|number)$/.test(typeof value));
const count = must(
  "a whole number from 1",
  (value) => Number.isInteger(value) && Number(value) > 0,
);
const action = must("a name or a path", (value) => typeof value === "string" && /\S/.test(value));

const oneOf =
  (choices: readonly string[]): Check =>
  (value, field) => {
    if (isOneOf(choices, value)) return [];
    const meant = typeof value === "string" && nearest(value, choices);
    const hint = meant ? `Did you mean "${meant}"?` : `Use one of: ${choices.join(", ")}.`;
    return [{ field, problem: `has the unknown value ${quote(value)}`, hint }];
  };

const listOf =
  (item: Check): Check =>
  (value, field) =>
    Array.isArray(value)
      ? value.flatMap((entry, i) => item(entry, [...field, i]))
      : must("a list", Array.isArray)(value, field);

/** Unknown keys pass, as the format says. `hooks check` names them. */
const map =
  (checks: Record<string, Check>, required: readonly string[] = []): Check =>
  (value, field) => {
    if (!isRecord(value)) return must("a map", isRecord)(value, field);
    return Object.entries(checks).flatMap(([key, check]) => {
      const missing = required.includes(key) && (value[key] ?? null) === null;
      if (!missing) return value[key] === undefined ? [] : check(value[key], [...field, key]);
      const typed = Object.keys(value).find((other) => other !== key && nearest(other, [key]));
      const hint = typed && `Is "${typed}" meant to be "${key}"?`;
      return [{ field: [...field, key], problem: "is missing", ...(hint && { hint }) }];
    });
  };

const point = oneOf(POINTS);

const hook = map(
  {
    point: (value, field) => (Array.isArray(value) ? listOf(point) : point)(value, field),
    action,
    match: map({
      tool: string,
      commandPattern: string,
      topicId: scalar,
      isSubAgent: boolean,
      sessionPattern: string,
      custom: string,
    }),
    source: string,
    script: string,
    lastN: count,
    injectOutput: boolean,
    notifyUser: boolean,
    onFailure: map({ action: oneOf(POLICIES), retries: count }, ["action"]),
  },
  ["point", "action"],
);

const defaults = map({ onFailure: map({ action: oneOf(POLICIES) }, ["action"]) });

const file = map(
  {
    version: scalar,
    hooks: listOf(hook),
    defaults: (value, field) => (isRecord(value) ? defaults(value, field) : []),
  },
  ["version", "hooks"],
);

/** Everything that makes the format reject a file, in the order in which it looks. */
export const findFaults = (value: unknown): Fault[] => file(value, []);
