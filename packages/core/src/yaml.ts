import { createRequire } from "node:module";
import type * as Yaml from "yaml";
import type { ParseFailure } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { positionFinder } from "./lines.ts";

const require = createRequire(import.meta.url);

export interface ParsedYaml {
  ok: true;
  value: unknown;
  /** The line of the key or item at `path`, or of its nearest parent that exists. */
  lineOf(path: readonly (string | number)[]): number;
}

interface YamlOptions {
  /** A repeated key is an error by default. */
  duplicateKeys?: "error" | "last-wins";
  maxNesting?: number;
  maxAliases?: number;
}

/** Builds the syntax tree token by token, to stop at the limit: composing it is recursive. */
function parseTokens(yaml: typeof Yaml, text: string, limit: number): Yaml.CST.Token[] | number {
  const parser = new yaml.Parser();
  const tokens: Yaml.CST.Token[] = [];
  for (const lexeme of new yaml.Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > limit + 2) return parser.offset;
  }
  return [...tokens, ...parser.end()];
}

/** The library's own check compares every pair of keys, which a large map turns into a hang. */
function findDuplicateKey(yaml: typeof Yaml, document: Yaml.Document): Yaml.Scalar | undefined {
  let found: Yaml.Scalar | undefined;
  yaml.visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!yaml.isScalar(key)) continue;
        if (seen.has(key.value)) found ??= key;
        seen.add(key.value);
      }
    },
  });
  return found;
}

function offsetOf(yaml: typeof Yaml, root: unknown, path: readonly (string | number)[]): number {
  let node = root;
  let offset = 0;
  for (const step of path) {
    const pair = yaml.isMap(node)
      ? node.items.findLast(({ key }) => yaml.isScalar(key) && String(key.value) === String(step))
      : undefined;
    const item = yaml.isSeq(node) ? node.items[Number(step)] : undefined;
    const start = pair?.key ?? item;
    if (!yaml.isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}

/** One YAML document, with bounds on nesting and aliases. The parser loads on first use. */
export function parseYaml(text: string, options: YamlOptions = {}): ParsedYaml | ParseFailure {
  const { maxNesting = LIMITS.nesting, maxAliases = LIMITS.yamlAliases } = options;
  const yaml: typeof Yaml = require("yaml");
  const positionAt = positionFinder(text);
  const fail = (message: string, offset = 0): ParseFailure => ({
    ok: false,
    message,
    ...positionAt(offset),
  });
  try {
    const tokens = parseTokens(yaml, text, maxNesting);
    if (typeof tokens === "number") {
      return fail(`YAML is nested more than ${maxNesting} deep`, tokens);
    }
    const composer = new yaml.Composer({ uniqueKeys: false, logLevel: "silent" });
    const [document, second] = composer.compose(tokens, true, text.length);
    if (!document) return fail("There is no YAML document");
    const [error] = document.errors;
    if (error) return fail(error.message, error.pos[0]);
    if (second) return fail("There is more than one YAML document", second.range[0]);
    const repeated = options.duplicateKeys !== "last-wins" && findDuplicateKey(yaml, document);
    if (repeated) return fail(`The key "${repeated.value}" is repeated`, repeated.range?.[0]);
    return {
      ok: true,
      value: document.toJS({ maxAliasCount: maxAliases }),
      lineOf: (path) => positionAt(offsetOf(yaml, document.contents, path)).line,
    };
  } catch (error) {
    // An unknown alias, or too many, shows only when the value is built.
    const { message } = error as Error;
    const tooMany = message.includes("Excessive alias count");
    const alias = tooMany ? "" : (/: (\S+)$/.exec(message)?.[1] ?? "");
    const reason = tooMany ? `YAML aliases expand more than ${maxAliases} times` : message;
    return fail(reason, Math.max(0, text.indexOf(`*${alias}`)));
  }
}
