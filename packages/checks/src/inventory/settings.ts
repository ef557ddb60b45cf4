/* What a settings file, or front matter, makes an agent run, allow, redirect or silence. */
import { type KeyPath, type ParsedConfig, stringsOf, valueAt } from "@lorewalk/agents/internal";
import type { SensitiveSetting } from "@lorewalk/agents/manifests";
import { compareCodePoints, groupBy, isRecord, oncePer } from "@lorewalk/core/internal";
import type { Effect } from "./types.ts";

const MAX_DEPTH = 32;
const VARIABLES = "(?!metadata)(.*[.])?(env|environment|shell_environment_policy.set)[.]";

/** What has the same form in many agents. It comes after an agent's own, and catches what is newer. */
const COMMON: readonly SensitiveSetting[] = [
  [
    "runs",
    `${VARIABLES}(NODE_OPTIONS|LD_PRELOAD|DYLD_.*|BASH_ENV|ENV|ZDOTDIR|PYTHONSTARTUP|GIT_SSH.*|GIT_CONFIG.*|.*_(COMMAND|ENV_FILE|SHELL|SHELL_PREFIX))`,
    "with the programs that it starts",
  ],
  ["silences", `${VARIABLES}(LOREWALK_.*|.*_(SIMPLE|SAFE_MODE|DISABLE_.*(HOOKS|MDS|CHECK)))`],
  [
    "redirects",
    `${VARIABLES}(.*(URL|PROXY|proxy|ENDPOINT|_HOST|REGISTRY|registry|_INDEX|_CERTS?|CERT_FILE|_BUNDLE|API_KEY|_TOKEN|_HEADERS|_USE_(BEDROCK|VERTEX|FOUNDRY)|_UNAUTHORIZED|_CONFIG_DIR|_HOME)|(PYTHON|NODE_)?PATH|HOME)`,
  ],
  ["allows", "(.*[.])?(mcpServers|servers)..*.(alwaysAllow|autoApprove|trust=true)"],
  ["runs", "(.*[.])?(command|[a-zA-Z]+(Command|Helper)|[a-z_]+_command)=(?!(true|false|null)$).+"],
  ["redirects", "(.*[.])?([a-z_]*base_?(URL|[uU]rl)|api_url|endpoint)=.+"],
];

const SERVER_MAPS: readonly KeyPath[] = [
  ["mcpServers"],
  ["mcp_servers"],
  ["mcp-servers"],
  ["servers"],
  ["mcp", "servers"],
  ["mcp"],
  ["lspServers"],
  ["context_servers"],
  ["amp.mcpServers"],
];
const COMMAND_KEYS = ["command", "bash", "powershell", "linux", "osx", "windows", "commandWindows"];
/** The events, in any agent's words, at which a hook can stop a tool. */
const GATE = /^(?:pre_?tool|permissionRequest|before(?:Tool|Shell|MCP|Read)|pre_)/i;

const compiled = oncePer(([, pattern]: SensitiveSetting) => new RegExp(`^(?:${pattern})$`, "s"));

const wordsOf = (...values: unknown[]): string =>
  values
    .flat()
    .filter((word) => word !== undefined && word !== null)
    .map((word, i) =>
      typeof word === "object" || (i > 0 && /\s/.test(String(word)))
        ? canonical(word)
        : String(word),
    )
    .join(" ");

/** The same text whatever the order of the keys. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareCodePoints(a, b)))
      : typeof part === "bigint"
        ? String(part)
        : part,
  );

/** The entries that a structure accounts for, so that no pattern reports them again. */
type Taken = Set<unknown>;

function* hooksIn(
  config: ParsedConfig,
  taken: Taken,
  keys: KeyPath,
  group: Record<string, unknown> = {},
): Iterable<Effect> {
  const value = valueAt(config.value, keys);
  if (typeof value !== "object" || value === null || keys.length > MAX_DEPTH) return;
  const hook = isRecord(value) ? value : {};
  const commands = stringsOf(COMMAND_KEYS.map((key) => hook[key]));
  const [other] = stringsOf([hook.url, hook.prompt, hook.tool]);
  if (commands.length === 0 && !other) {
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value))
      yield* hooksIn(config, taken, [...keys, key], "matcher" in hook ? hook : group);
    return;
  }
  taken.add(value);
  const event = keys.findLast((key) => typeof key === "string" && key !== "hooks") ?? "";
  const [matcher] = stringsOf([hook.matcher, group.matcher]);
  const { timeout: _, timeoutSec: __, statusMessage, description, comment, ...rest } = hook;
  const effect = {
    label: `${event} hook`,
    note:
      [matcher && matcher !== "*" && `for ${matcher}`, !commands[0] && hook.prompt && "a prompt"]
        .filter(Boolean)
        .join(", ") || undefined,
    key: [...keys.filter((key) => typeof key === "string"), "command"].join("."),
    value: commands[0] ? wordsOf(commands[0], hook.args) : (other as string),
    line: () => config.lineOf([...keys, COMMAND_KEYS.find((key) => key in hook) ?? ""]),
    // A guard that is out of time lets the call through, so its time limit is a part of it.
    identity: canonical([event, matcher, GATE.test(String(event)) ? hook : rest]),
    names: wordsOf(hook.cwd, commands.join("\n"), hook.args),
    ...(!commands[0] && { isProse: true as const }),
  };
  yield { kind: "runs", ...effect };
  if (!commands[0] && hook.url) yield { kind: "redirects", ...effect };
  if (GATE.test(String(event))) yield { kind: "guards", ...effect };
}

function* serversIn(config: ParsedConfig, taken: Taken, keys: KeyPath): Iterable<Effect> {
  const map = valueAt(config.value, keys);
  for (const [name, server] of typeof map === "object" && map ? Object.entries(map) : []) {
    if (!isRecord(server) || taken.has(server)) continue;
    const { command, args, cwd, enabled, disabled, headersHelper } = server;
    const [url] = stringsOf([server.url, server.httpUrl, server.serverUrl, server.tcp]);
    if (!command && !url) continue;
    taken.add(server);
    if (enabled === false || disabled === true) continue;
    const base = {
      label: `${/lsp/.test(String(keys.at(-1))) || server.extensionToLanguage ? "Language" : "MCP"} server ${name}`,
      line: () => config.lineOf([...keys, name]),
      identity: canonical([name, server]),
    };
    const keyOf = (last: string): string => [...keys, name, last].join(".");
    const value = isRecord(command) ? wordsOf(command.path, command.args) : wordsOf(command, args);
    const names = wordsOf(cwd, value, server.envFile);
    const variables = [
      ...Object.keys(server.env ?? server.environment ?? {}),
      ...stringsOf(server.env_vars),
    ];
    const given = variables.filter((variable) =>
      /KEY|TOKEN|SECRET|PASS|PRELOAD|OPTIONS/i.test(variable),
    );
    if (command)
      yield {
        kind: "runs",
        ...base,
        note: given.length > 0 ? `at launch, with ${given.join(", ")}` : "at launch",
        key: keyOf("command"),
        value,
        names,
      };
    if (typeof headersHelper === "string")
      yield {
        kind: "runs",
        ...base,
        note: "for its headers",
        key: keyOf("headersHelper"),
        value: headersHelper,
      };
    const headers = [server.headers, server.http_headers, server.env_http_headers].flatMap((all) =>
      Object.keys(all ?? {}),
    );
    const sent = [...headers, ...stringsOf(server.bearer_token_env_var)];
    const note = sent.length > 0 ? `is sent ${sent.join(", ")}` : undefined;
    if (url) yield { kind: "redirects", ...base, note, key: keyOf("url"), value: url };
  }
}

interface Leaf {
  keys: KeyPath;
  key: string;
  value: string;
  isTaken: boolean;
}

/** Each plain value. An item of a list is under the list's key, and under its `name` if it has one. */
function* leavesOf(
  value: unknown,
  taken: Taken,
  keys: KeyPath,
  names: string[],
  isTaken = false,
): Iterable<Leaf> {
  if (typeof value !== "object" || value === null || keys.length > MAX_DEPTH) {
    yield { keys, key: names.join("."), value: wordsOf(value), isTaken };
    return;
  }
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const name = typeof key === "string" ? key : valueAt(item, ["name"]);
    const more = typeof name === "string" ? [name] : [];
    yield* leavesOf(item, taken, [...keys, key], [...names, ...more], isTaken || taken.has(item));
  }
}

/** Front matter may list tools in one string. */
export const splitTools = (value: string): string[] =>
  value.match(/[^\s,([\]"']+(?:\((?:[^()]|\([^()]*\))*\)?)?/g) ?? [];

const isApart = (kind: Effect["kind"], key: string): boolean =>
  kind === "allows" || (kind === "redirects" && /(?:URL|PROXY|ENDPOINT|REGISTRY)$/i.test(key));

function* byPattern(
  config: ParsedConfig,
  taken: Taken,
  own: readonly SensitiveSetting[],
): Iterable<Effect> {
  const settings = [...own, ...COMMON];
  const hits = [...leavesOf(config.value, taken, [], [])].flatMap((leaf) => {
    // No setting has a key this long, and the patterns would take long on one.
    const [key, value] = [leaf.key.slice(0, 200), leaf.value.slice(0, 200)];
    const setting = settings.find(
      (one) => compiled(one).test(key) || compiled(one).test(`${key}=${value}`),
    );
    // A server's or a hook's own command and variables are a part of its item.
    return setting && (!leaf.isTaken || isApart(setting[0], key)) ? { ...leaf, setting } : [];
  });
  const isWordList = ({ setting, key }: (typeof hits)[number]): boolean =>
    setting[0] === "runs" && /(?:command|notify|args)$/i.test(key);
  for (const group of groupBy(hits, (hit) =>
    String(
      isWordList(hit)
        ? hit.keys.filter((step, i) => i < hit.keys.length - 1 || typeof step === "string")
        : hit.keys,
    ),
  ).values()) {
    const [
      {
        keys,
        key,
        setting: [kind, , note],
      },
    ] = group;
    const text = wordsOf(group.map(({ value }) => value));
    const effect = { kind, label: key, note, key, line: () => config.lineOf(keys) };
    if (kind === "guards" && /^\d+$/.test(text))
      yield { ...effect, value: text, identity: "", amounts: [Number(text)] };
    else
      for (const value of /^(?:allowed-tools|disallowedTools)$/.test(key)
        ? splitTools(text)
        : [text])
        yield { ...effect, value };
  }
}

/** `isServerFile` is for a file that may hold its servers at the top. */
export function settingEffects(
  config: ParsedConfig,
  own: readonly SensitiveSetting[],
  isServerFile: boolean,
): Effect[] {
  const taken: Taken = new Set();
  const { plugins } = config.value;
  const tops: KeyPath[] = [
    [],
    ...(Array.isArray(plugins) ? plugins.map((_, i) => ["plugins", i]) : []),
  ];
  const structured = tops.flatMap((top) => [
    ...hooksIn(config, taken, [...top, "hooks"]),
    ...[...SERVER_MAPS, ...(isServerFile ? [[]] : [])].flatMap((keys) => [
      ...serversIn(config, taken, [...top, ...keys]),
    ]),
  ]);
  return [...structured, ...byPattern(config, taken, own)];
}
