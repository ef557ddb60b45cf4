import type { Verdict } from "../engine/unused.ts";
import { toolMeantBy } from "./tools.ts";

/** Paths are checked against `Read` and `Edit` rules alone, whichever tool is used. */
const PATH_RULES = new Map([
  ["Write", "Edit"],
  ["MultiEdit", "Edit"],
  ["NotebookEdit", "Edit"],
  ["Glob", "Read"],
]);

const skipped = (why: string, remedy: string): Verdict => ({
  reason: `is skipped: ${why}`,
  remedy,
});

/** What is wrong with the form of a rule, as in `permissions` or in a hook's `if`. */
export function ruleFault(rule: string): Verdict | undefined {
  const [, tool, content] = /^([^()]+)(?:\((.*)\))?$/s.exec(rule) ?? [];
  if (!tool) return skipped("it is not of the form Tool or Tool(pattern)", 'End it with its ")".');
  const rest = rule.slice(tool.length);
  const meant = toolMeantBy(tool);
  if (meant) return { reason: "names no tool", remedy: `Write "${meant}${rest}".` };
  if (!/^(?:[A-Z*][\w*]*|mcp__.+|\w+_\w+)$/.test(tool))
    return {
      reason: "names no tool",
      remedy: "Write it as Bash(command), Read(path) or Edit(path).",
    };
  return content === "" ? skipped("its brackets are empty", `Write "${tool}".`) : undefined;
}

/** Why Claude Code never goes by a rule in `permissions.allow`, `ask` or `deny`. */
export function whyNeverConsulted(rule: unknown, list: string): Verdict | undefined {
  if (typeof rule !== "string") return skipped("it is not a string", "Remove it.");
  const fault = ruleFault(rule);
  if (fault) return fault;
  const [, tool = "", content] = /^([^(]+)(?:\((.*)\))?$/s.exec(rule) ?? [];
  if (list === "allow" && tool.replace(/^mcp__[^*]+?__.*/, "").includes("*"))
    return skipped(
      "an allow rule must name its tool or server",
      "List each tool, or write mcp__SERVER__*.",
    );
  if (content === undefined || content === "*") return undefined;
  const consulted = PATH_RULES.get(tool);
  if (consulted) {
    return {
      reason: `has no effect: paths are checked only against ${consulted} rules`,
      remedy: `Write "${consulted}(${content})".`,
    };
  }
  if (tool === "WebFetch" && !/^(?!https?:)\w+:/.test(content))
    return skipped("WebFetch takes a domain", "Write it as WebFetch(domain:example.com).");
  if (tool === "WebSearch" && /[*?]/.test(content))
    return skipped("WebSearch takes no wildcards", 'Write "WebSearch".');
  if (tool.startsWith("mcp__") && (list === "allow" || tool.split("__").length < 3))
    return skipped("an MCP rule takes no pattern here", `Write "${tool}".`);
  return undefined;
}
