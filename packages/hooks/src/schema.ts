import { ACTIONS, POINTS, POLICIES, SCOPES } from "./vocabulary.ts";

const typed = (type: string | string[], description: string) => ({ description, type });
const count = (description: string, fallback: number) => ({
  ...typed("integer", description),
  minimum: 1,
  default: fallback,
});

/** Stricter than loading, which lets unknown keys pass: an editor should underline a typo. */
const map = <Properties>(description: string, properties: Properties, required?: string[]) => ({
  ...typed("object", description),
  properties,
  ...(required && { required }),
  patternProperties: { "^(x-|<<$)": {} },
  additionalProperties: false,
});

const scope = {
  description: '"folder" limits hooks to events about the subtree of this file.',
  enum: SCOPES,
  default: "workspace",
};

export const onFailureSchema = map(
  "What happens when the action breaks or does not pass.",
  {
    action: { description: 'Only "block" stops the event.', enum: POLICIES },
    retries: count('How many more runs "retry" makes.', 3),
    notifyUser: typed("boolean", "Tell the user of the failure."),
    message: typed("string", "What the agent is told. Placeholders such as {tool} are filled in."),
  },
  ["action"],
);

export const matchSchema = map("Every filter that is given must hold.", {
  tool: typed("string", "The tool's exact name. There are no wildcards."),
  commandPattern: typed("string", "A regular expression for the command, path, URL or prompt."),
  topicId: typed(["string", "number"], 'The topic, or "*" for any.'),
  isSubAgent: typed("boolean", 'Whether the session key contains ":subagent:".'),
  sessionPattern: typed("string", "A regular expression for the session key."),
  custom: typed("string", "A module whose default export says whether the event matches."),
});

export const hookSchema = map(
  "One hook.",
  {
    name: typed("string", "Names the hook in results and conflicts."),
    description: typed("string", "A note for readers."),
    point: {
      description: "When the hook fires.",
      anyOf: [{ enum: POINTS }, { type: "array", items: { enum: POINTS } }],
    },
    action: {
      description: "A built-in action, or the path of a module.",
      anyOf: [{ enum: ACTIONS }, { type: "string", pattern: "[./\\\\]" }],
    },
    match: matchSchema,
    enabled: typed("boolean", "false turns the hook off."),
    scope,
    target: typed("string", "The file to append to, or the script to run."),
    source: typed("string", "The file to inject."),
    script: typed("string", "The text of a script."),
    model: typed("string", "The model that writes the summary."),
    lastN: count("How many lines of a .jsonl source are injected.", 5),
    injectOutput: typed("boolean", "Inject what the script prints."),
    notifyUser: typed("boolean", "Tell the user of a block."),
    onFailure: onFailureSchema,
  },
  ["point", "action"],
);

export const defaultsSchema = map("For all hooks. Only the root file's defaults count.", {
  model: typed("string", "The model of hooks that name none."),
  notificationTarget: typed("string", "Who is told."),
  onFailure: onFailureSchema,
});

/** The JSON Schema of a hooks file. `hooks check` takes the known keys from it. */
export const fileSchema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "HOOKS.yaml",
  ...map(
    "Lifecycle hooks for coding agents.",
    {
      $schema: typed("string", "Where editors find this schema."),
      version: typed(["string", "number"], 'The version of the format: "1".'),
      scope,
      defaults: defaultsSchema,
      hooks: { ...typed("array", "The hooks, in the order in which they run."), items: hookSchema },
    },
    ["version", "hooks"],
  ),
};
