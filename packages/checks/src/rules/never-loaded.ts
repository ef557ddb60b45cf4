import { basename, dirname, join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { agentName, type Loss, type Project } from "../project.ts";
import { groupBy, type Report } from "../rule.ts";
import type { Fix } from "../types.ts";

const IMPORT_BRIDGE = /^@(?:\.\/)?AGENTS\.md\s*$/m;
const SHARED_NAMES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];
const OWN_NAMES: Partial<Record<AgentId, string>> = { claude: "CLAUDE.md", gemini: "GEMINI.md" };

/** How most of the repository's own CLAUDE.md files reach their AGENTS.md: by this import, or a link. */
function bridgeImport(project: Project): string | undefined {
  const pairs = project.plainFiles
    .filter((path) => basename(path) === "CLAUDE.md")
    .map((path) => ({ path, twin: join(dirname(path), "AGENTS.md") }));
  const linked = pairs.filter(({ path, twin }) => project.real(path) === project.real(twin));
  const imports = pairs.flatMap(
    ({ path }) => IMPORT_BRIDGE.exec(project.read(path)?.text ?? "")?.[0].trim() ?? [],
  );
  return imports.length > linked.length ? imports[0] : undefined;
}

function bridgeTo(project: Project, target: string, line: string | undefined): Fix {
  const path = join(dirname(target), "CLAUDE.md");
  const description = `Add ${project.name(path)}, ${line ? "which imports" : "a link to"} AGENTS.md`;
  const newline = project.read(target)?.newline ?? "\n";
  return line
    ? { kind: "create", path, description, text: line + newline }
    : { kind: "link", path, description, target: "AGENTS.md" };
}

interface Survey {
  project: Project;
  agent: AgentId;
  /** The folders for which the agent has a plain file of its own. */
  guided: Set<string>;
  /** The paths of instruction files that its own texts name. */
  named: Set<string>;
  bridge: string | undefined;
}

function judge(
  { project, agent, guided, named, bridge }: Survey,
  path: string,
  loss: Loss | undefined,
): Report | undefined {
  const [folder, name] = [project.folderOf(path), project.name(path)];
  const own = OWN_NAMES[agent] ?? "AGENTS.md";
  const base = { path, line: 1, subject: agent, agents: [agent] };
  if (!loss || loss.cause === "not-read") {
    if (
      guided.has(folder) ||
      !SHARED_NAMES.includes(basename(path)) ||
      project.isIgnored(join(folder, own))
    )
      return undefined;
    const message = `${agentName(agent)} never gets ${name}, and has no file of its own there.`;
    return {
      ...base,
      // An agent that was listed by name and gets nothing at all is no matter of taste.
      severity:
        project.options.agents && guided.size === 0 && folder === project.root ? "warning" : "info",
      message,
      hint: `If it is meant for ${agentName(agent)} too, link ${own} to it.`,
    };
  }
  const report = {
    ...base,
    message: `${agentName(agent)} never gets ${name}: it ${loss.reason}.`,
    hint: loss.remedy,
  };
  if (loss.cause !== "hidden") return { ...report, severity: "info" };
  if (!project.agents.some((other) => project.loads(other, path)) && agent !== "claude")
    return report;
  // An ignored bridge is made on each machine, by a hook or a set-up script.
  if (project.isIgnored(join(folder, own))) return undefined;
  if (guided.has(folder) || named.has(name)) return { ...report, severity: "info" };
  const canBridge =
    agent === "claude" &&
    path === join(folder, "AGENTS.md") &&
    !project.source.lstat(join(folder, own));
  return { ...report, ...(canBridge && { fix: bridgeTo(project, path, bridge) }) };
}

/** These lose nothing, or have a rule of their own. */
const HARMLESS = ["duplicate", "empty", "cap", "too-large", "unreadable"];

export function* neverLoaded(project: Project): Iterable<Report> {
  const bridge = bridgeImport(project);
  const losses = groupBy(
    project.losses.filter(({ written }) => !written),
    ({ agent, path }) => `${agent}\0${path}`,
  );
  for (const agent of project.agents) {
    const loaded = project.plainFiles.filter((path) => project.loads(agent, path));
    const shared = loaded.filter((path) => basename(path) !== "CLAUDE.local.md");
    const texts = project.documents.filter(
      ({ path, text }) => text.includes("/AGENTS.md") && project.loads(agent, path),
    );
    const words = texts.flatMap(({ text }) => text.split(/[\s`"'*[\]<>,;]|\(\.\/|\)[.\s]/));
    const named = new Set(
      words
        .filter((word) => word.includes("/AGENTS.md"))
        .map((word) => word.replace(/^[(.]?\.?\/|^\(|[).:]$/g, "")),
    );
    const survey = {
      project,
      agent,
      bridge,
      named,
      guided: new Set(shared.map((path) => project.folderOf(path))),
    };
    const sentTexts = new Set(loaded.map((path) => project.read(path)?.text.trim()));
    const ownRules = project.ruleFiles
      .filter((rule) => rule.agent === agent)
      .map(({ path }) => path);
    for (const path of [...project.plainFiles, ...ownRules]) {
      const text = project.loads(agent, path) ? undefined : project.read(path)?.text.trim();
      const known = losses.get(`${agent}\0${path}`) ?? [];
      if (!text || known.some(({ cause }) => HARMLESS.includes(cause) || cause === "on-request"))
        continue;
      if (sentTexts.has(text) && survey.guided.has(project.folderOf(path))) continue;
      const report = judge(
        survey,
        path,
        known.find(({ cause }) => cause !== "not-read"),
      );
      if (report) yield report;
    }
  }
}
