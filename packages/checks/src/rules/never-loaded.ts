import { basename, dirname, join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { pluginFolderOf } from "@lorewalk/agents/internal";
import { ancestorsOf, groupBy, once } from "@lorewalk/core/internal";
import type { Fix, Report } from "../finding.ts";
import type { Document, Loss, Project } from "../project.ts";
import { builtIn } from "../rule.ts";

function bridgeTo(project: Project, target: string, own: string): Fix {
  const name = basename(target);
  const line = project.options.fixStyle?.() === "import" ? `@${name}` : undefined;
  const path = join(dirname(target), own);
  const description = `Add ${project.name(path)}, ${line ? "which imports" : "a link to"} ${name}`;
  const newline = project.read(target)?.newline ?? "\n";
  return line
    ? { kind: "create", path, description, text: line + newline }
    : { kind: "link", path, description, target: name };
}

/** What one agent does get. */
function guidanceOf(project: Project, agent: AgentId) {
  const loaded = project.plainFiles.filter((path) => project.loads(agent, path));
  const shared = loaded.filter((path) => !project.surveyor.file(path).known[0]?.personal);
  const cut = project.losses
    .filter((loss) => loss.agent === agent && loss.cause === "cap")
    .map(({ path }) => path);
  const texts = project.documents((path) => project.loads(agent, path));
  return {
    project,
    agent,
    /** The folders for which it has a plain file of its own. */
    guided: new Set([...shared, ...cut].map((path) => project.folderOf(path))),
    /** The instruction files that its own texts name, and the folders whose files they all do. */
    named: namedFrom(project, texts),
    sentTexts: new Set(loaded.map((path) => project.trimmed(path))),
  };
}

/** An agent that is sent to a guide also learns of those that the guide names. */
function namedFrom(project: Project, texts: readonly Pick<Document, "path" | "folders">[]) {
  const named = new Set<string>();
  const queue = [...texts];
  for (const { path, folders } of queue) {
    const read = () => guidesNamedIn(project.read(path)?.text);
    for (const route of project.remember("named-guides", path, read)) {
      const isFromRoot = route !== EVERY_GUIDE && route !== GUIDE;
      for (const folder of isFromRoot ? [...folders, project.root] : folders) {
        const guide = join(folder, route);
        if (!named.has(guide) && project.source.lstat(guide))
          queue.push({ path: guide, folders: [dirname(guide)] });
        named.add(guide);
      }
    }
  }
  return named;
}

const GUIDE = "AGENTS.md";
const EVERY_GUIDE = "**/AGENTS.md";
const READ_EACH =
  /\b(?:(?:read|follow|consult|see|check) (?:its|their|each|any|that)(?: \S+){0,2}?|more specific|nearest|closest|nested|scoped|(?:per|sub)-?(?:directory|folder|package|crate|module)|\w+-(?:level|specific))(?: \w+)? [`*[]*AGENTS\.md|AGENTS\.md[`*]*(?: files?)? (?:in|of|for) (?:each|every|that|the (?:nearest|closest)|sub-?(?:director|folder))/i;

function guidesNamedIn(text = ""): string[] {
  if (!text.includes(GUIDE)) return [];
  const named = text
    .split(/[\s`"'*[\]<>,;]|\(\.\/|\)[.\s]/)
    .filter((word) => word.includes(GUIDE))
    .map((word) => word.replace(/^[(.]?\.?\/|^\(|[).:]$/g, ""));
  return READ_EACH.test(text) ? [EVERY_GUIDE, ...named] : named;
}

const OF_PROMPTS =
  /(?:^|[/_-])(?:specs?|plans?|prompts?|personas?|profiles?|roles?|agents|instructions|examples?)\//i;

/** Beside a persona, or with no code in a folder of plans or prompts, a file is some other agent's text. */
function isPrompt(project: Project, folder: string): boolean {
  const names = (project.source.list(folder) ?? []).map(({ name }) => name);
  return (
    names.includes("SOUL.md") ||
    (OF_PROMPTS.test(`${project.name(folder)}/`) &&
      names.every((name) => /\.(?:md|ya?ml)$/.test(name)))
  );
}

function judge(
  { project, agent, guided, named }: ReturnType<typeof guidanceOf>,
  path: string,
  loss: Loss | undefined,
): Report | undefined {
  const [folder, name] = [project.folderOf(path), project.name(path)];
  const { catalog } = project.surveyor;
  const own = catalog.agent(agent).files[0]?.name ?? "";
  const base = { path, line: 1, subject: agent, agents: [agent] };
  if (!loss || loss.cause === "not-read") {
    if (
      guided.has(folder) ||
      !catalog.guides.includes(basename(path)) ||
      project.isIgnored(join(folder, own))
    )
      return undefined;
    const message = `${project.agentName(agent)} never gets ${name}, and has no file of its own there.`;
    return {
      ...base,
      // An agent that was listed by name and gets nothing at all is no matter of taste.
      severity:
        project.hasListedAgents && guided.size === 0 && folder === project.root
          ? "warning"
          : "info",
      message,
      hint: `If it is meant for ${project.agentName(agent)} too, link ${own} to it.`,
    };
  }
  const report = {
    ...base,
    message: `${project.agentName(agent)} never gets ${name}: it ${loss.reason}.`,
    hint: loss.remedy,
  };
  if (loss.cause !== "hidden") return { ...report, severity: "info" };
  const { fallsBackOn } = project.quirks(agent);
  if (!project.agents.some((other) => project.loads(other, path)) && !fallsBackOn) return report;
  // An ignored bridge is made on each machine, by a hook or a set-up script.
  if (project.isIgnored(join(folder, own))) return undefined;
  const isToldToRead =
    named.has(path) || ancestorsOf(folder).some((above) => named.has(join(above, EVERY_GUIDE)));
  // What lies beside a plug-in's manifest is shipped to its users.
  const isShipped =
    folder !== project.root &&
    project.inventory.files.some(
      (file) => file.kind === "plugin" && pluginFolderOf(file.path) === folder,
    );
  if (isShipped) return undefined;
  if (guided.has(folder) || isToldToRead || isPrompt(project, folder))
    return { ...report, severity: "info" };
  const canBridge =
    fallsBackOn && path === join(folder, fallsBackOn) && !project.source.lstat(join(folder, own));
  return { ...report, ...(canBridge && { fix: bridgeTo(project, path, own) }) };
}

/** These lose nothing, or have a rule of their own. */
const HARMLESS = ["duplicate", "empty", "cap", "too-large", "unreadable"];

export const neverLoaded = builtIn({
  id: "never-loaded",
  severity: "warning",
  summary: "A file that an agent in use never loads, wherever it starts.",
  scope: "project",
  *check(project) {
    const losses = groupBy(
      project.losses.filter(({ written, path }) => !written && project.wants(path)),
      ({ agent, path }) => `${agent}\0${path}`,
    );
    for (const agent of project.agents) {
      const guidance = once(() => guidanceOf(project, agent));
      const ownRules = project.ruleFiles
        .filter((rule) => rule.agent === agent)
        .map(({ path }) => path);
      for (const path of [...project.plainFiles, ...ownRules]) {
        if (!project.wants(path) || project.loads(agent, path)) continue;
        // A link to a guide beside it is only another name for that guide.
        const real = project.real(path);
        const isAlias = real !== path && dirname(real) === dirname(path);
        if (isAlias && project.surveyor.file(real).known.length > 0) continue;
        const text = project.trimmed(path);
        const known = losses.get(`${agent}\0${path}`) ?? [];
        if (!text || known.some(({ cause }) => HARMLESS.includes(cause) || cause === "on-request"))
          continue;
        if (guidance().sentTexts.has(text) && guidance().guided.has(project.folderOf(path)))
          continue;
        const report = judge(
          guidance(),
          path,
          known.find(({ cause }) => cause !== "not-read"),
        );
        if (report) yield report;
      }
    }
  },
});
