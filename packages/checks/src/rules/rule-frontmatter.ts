import type { Rule } from "@lorewalk/agents";
import { type Agent, ignoredScope } from "@lorewalk/agents/internal";
import { clip } from "@lorewalk/core/internal";
import type { Replacement } from "@lorewalk/edits";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Report } from "../finding.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { matchesAny } from "./glob-matches-nothing.ts";

interface RuleFile {
  path: string;
  quirks: ReturnType<Repository["quirks"]>;
  rule: Rule;
  lines: string[];
  /** The key that scopes a rule for this agent. */
  key: string;
  owner: Agent;
  agentName: string;
}

/** Quotes the bare globs of the key on line `first`, in a list or on the line itself. */
function quotingEdits(lines: readonly string[], first: number): Replacement[] {
  const edits: Replacement[] = [];
  for (let line = first; line === first || /^\s*-(?!--)/.test(lines[line - 1] ?? ""); line++) {
    const [, lead = "", value = ""] =
      /^(\s*- +|\w+: *)(.*?)(?: +#.*)? *$/.exec(clip(lines[line - 1] ?? "", 1000)) ?? [];
    if (!value || /["'\\]/.test(value)) continue;
    const items = /^\[(.*)\]$/.exec(value)?.[1]?.split(/,(?![^{]*\})/);
    const insert = items ? `[${items.map((item) => `"${item.trim()}"`).join(", ")}]` : `"${value}"`;
    if (items || /^[*{!]/.test(value))
      edits.push({ line, column: lead.length + 1, remove: value, insert });
  }
  return edits;
}

function brokenYaml({ path, agentName, rule, lines, key }: RuleFile): Report | undefined {
  const { fault, globs = [], keys } = rule;
  const isUseless = globs.some((glob) => /^\[\*|\*[^[]*\]$|^\[[^\]]*$/.test(glob));
  if (!fault || (fault.recovered && !isUseless)) return undefined;
  const edits = keys[key] ? quotingEdits(lines, keys[key]) : [];
  const line = edits[0]?.line ?? ((isUseless && keys[key]) || fault.line);
  const effect = isUseless
    ? "takes the brackets for part of the glob, and the rule never loads"
    : "always loads this rule";
  return {
    path,
    line,
    subject: "yaml",
    ...(!keys[key] && { severity: "info" }),
    message: `"${clip(lines[line - 1]?.trim() ?? "")}" is not valid YAML, so ${agentName} ${effect}.`,
    hint: edits.length > 0 ? "Put each glob in quotes." : `${fault.message}.`,
    ...(edits.length > 0 && { fix: { kind: "edit", path, description: "Quote its globs", edits } }),
  };
}

function foreignKey({
  path,
  quirks,
  agentName,
  owner,
  rule,
  lines,
  key,
}: RuleFile): Report | undefined {
  const [name, line] = ignoredScope(owner, rule, lines) ?? [];
  if (!name) return undefined;
  const effect = quirks.unscopedOnRequest
    ? "never attaches this rule to a file"
    : "always loads this rule";
  return {
    path,
    line,
    subject: name,
    message: `${agentName} ignores the key "${name}", so it ${effect}.`,
    hint: `Rename it to "${key}".`,
  };
}

/** Front matter counts only if it starts on the first line and is closed. */
function misplaced({ path, agentName, rule, lines, key }: RuleFile): Report | undefined {
  const opening = lines.slice(0, 40).findIndex((text) => /^\s*-{3,}\s*$/.test(text));
  const isInFence = opening > 0 && linesOf({ text: lines.join("\n") })[opening]?.kind === "code";
  const block = opening < 0 ? lines.slice(0, 3) : isInFence ? [] : lines.slice(0, opening + 8);
  const at = rule.keys[key]
    ? -1
    : block.findIndex((text) => text.trimStart().startsWith(`${key}:`));
  if (at < 0) return undefined;
  const message = `${agentName} does not see "${key}": front matter must open with --- on line 1, and end at the next ---.`;
  return {
    path,
    line: at + 1,
    subject: "position",
    message,
    hint: "Put --- on line 1 and after the last key, with nothing above it.",
  };
}

/** The key is there, and holds no text that could be a glob. */
function noPattern({ path, agentName, rule, lines, key }: RuleFile): Report | undefined {
  const line = rule.keys[key];
  if (!line || rule.applies !== "always" || rule.keys.alwaysApply) return undefined;
  const below = lines
    .slice(line)
    .join("\n")
    .split(/^(?![ \t-])|^---/m)[0];
  const value = `${lines[line - 1]?.replace(/^[^:]*:/, "")} ${below}`.trim();
  // A glob for every file is a way to say "always".
  if (/(?:^|[\s"'[,])\*\*/.test(value)) return undefined;
  return {
    path,
    line,
    subject: "no-pattern",
    ...(/^(?:\[\]|""|''|null)?$/.test(value) && { severity: "info" }),
    message: `"${key}" holds no glob, so ${agentName} always loads this rule.`,
    hint: "Give it a glob or a list of globs, or remove it.",
  };
}

function unscoped({ path, agentName, quirks, rule, key }: RuleFile): Report | undefined {
  const base = { path, line: 1, subject: "unscoped", severity: "info" } as const;
  if (quirks.unscopedOnRequest && rule.applies === "on-request" && !rule.line) {
    const message = `This rule has no globs, description or alwaysApply, so ${agentName} sends it only when it is mentioned with @.`;
    // The agent writes the keys, if only empty, so a rule without any was never set up.
    const isBare = Object.keys(rule.keys).length === 0;
    return {
      ...base,
      ...(isBare && { severity: "warning" }),
      message,
      hint: "Add one of those keys.",
    };
  }
  if (!quirks.needsGlobsIn || rule.keys[key] || rule.applies !== "always") return undefined;
  return {
    ...base,
    message: `This rule has no "${key}". ${agentName} always loads it, but ${quirks.needsGlobsIn} may never load it.`,
    hint: `Add ${key}: "**" if it is for every file.`,
  };
}

/** The agent was not run, so this is no more than an info finding. */
function quotedGlobs({ path, agentName, quirks, rule, lines, key }: RuleFile): Report | undefined {
  const line = rule.keys[key];
  const value = lines[(line ?? 0) - 1]?.replace(/^[^:]*:/, "").trim();
  if (!quirks.bareGlobs || value === undefined || !/^(?:["'[]|#|$)/.test(value)) return undefined;
  return {
    path,
    line,
    subject: "quoted",
    severity: "info",
    message: `${agentName} documents only bare globs. By a public report (${quirks.bareGlobs.reportedIn}), globs in quotes or in a list never match.`,
    hint: `Write ${key}: ${clip(rule.globs?.join(",") ?? "")}`,
  };
}

function unsureDepth(file: RuleFile, matches: (glob: string) => boolean): Report | undefined {
  const { path, agentName, quirks, rule, key } = file;
  const glob = rule.globs?.find(
    (one) => quirks.unsureOfDepth && !/\/|^\*\*$/.test(one) && matches(`*/**/${one}`),
  );
  if (!glob) return undefined;
  return {
    path,
    line: rule.keys[key],
    subject: "depth",
    severity: "info",
    message: `By ${agentName}'s documentation, "${clip(glob)}" matches only in the top folder, and would miss files below it.`,
    hint: `Write "**/${clip(glob)}" to be sure of every depth.`,
  };
}

export const ruleFrontmatter = builtIn({
  id: "rule-frontmatter",
  severity: "warning",
  summary: "A rule that always or never applies by mistake.",
  scope: "path",
  *check(found, repository) {
    const { path } = found;
    for (const agent of repository.ruleOwners(found)) {
      const rule = repository.readRule(agent, path);
      const owner = repository.agent(agent);
      const text = repository.read(path);
      if (!rule || !text?.text.trim() || text.encoding.startsWith("utf-16")) continue;
      const file = {
        path: repository.real(path),
        quirks: repository.quirks(agent),
        rule,
        lines: text.text.split("\n"),
        agentName: owner.name,
        key: owner.scoping?.keys[0] ?? "",
        owner,
      };
      const matches = (glob: string) => matchesAny(repository, agent, glob, found.folder);
      const report =
        brokenYaml(file) ??
        (rule.globs
          ? (quotedGlobs(file) ?? unsureDepth(file, matches))
          : (foreignKey(file) ?? misplaced(file) ?? noPattern(file) ?? unscoped(file)));
      if (report) yield { ...report, agents: [agent] };
    }
  },
});
