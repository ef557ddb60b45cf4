import { dirname, join } from "node:path";
import { ancestorsOf, isInside, relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { PathQuestion } from "../history/question.ts";
import { isManifest } from "../manifests/index.ts";
import { isSample } from "../paths.ts";
import type { Document } from "../project.ts";
import { isDisowned } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn, reportsOf } from "../rule.ts";
import { type Claim, passageAt, type Suspicion, shortId, wordingAt } from "../stale/claim.ts";
import { commandsOf, type WrittenCommand } from "../stale/commands.ts";
import { isProse, PROSE_KINDS } from "../stale/documents.ts";
import { isGeneric } from "../stale/generic.ts";
import { packagesOf } from "../stale/packages.ts";

interface Family {
  /** For each manager, the files that show that a folder uses it. */
  marks: Readonly<Record<string, readonly string[]>>;
  /** Its commands that work on this project, and on no other. */
  command: RegExp;
}

const FAMILIES: readonly Family[] = [
  {
    marks: {
      npm: ["package-lock.json", "npm-shrinkwrap.json"],
      pnpm: ["pnpm-lock.yaml"],
      yarn: ["yarn.lock"],
      bun: ["bun.lock", "bun.lockb"],
    },
    // Bun also runs the scripts of packages that others installed.
    command:
      /^(npm|pnpm|yarn|bun(?= (?:i|add|remove)))(?: (?:ci|i|install|add|remove|rm|uninstall)(?: |$)| (?:run )?(?<script>[\w:-]+)(?: |$))/,
  },
  {
    marks: { uv: ["uv.lock"], poetry: ["poetry.lock"], pdm: ["pdm.lock"], pipenv: ["Pipfile"] },
    command:
      /^(poetry|pdm|pipenv|uv(?= (?:sync|add|remove))) (?:install|sync|run|add|remove|shell|lock)\b/,
  },
  {
    marks: {
      mvn: ["pom.xml"],
      gradle: ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
    },
    command: /^(?:\.\/)?(mvn|gradle)w? /,
  },
];

/** With these, nothing is installed into the project. */
const ELSEWHERE = / (?:-[A-Z]?g|--global|--location|--prefix)\b/;

/** The managers of the nearest folder that shows any, each with the file that shows it. */
function managersAt(repository: Repository, { marks }: Family, start: string): [string, string][] {
  for (const folder of ancestorsOf(start).reverse()) {
    if (!isInside(folder, repository.root)) break;
    const shown = Object.entries(marks).flatMap(([manager, names]) =>
      names.map((name): [string, string] => [manager, join(folder, name)]),
    );
    const found = shown.filter(([, path]) => repository.source.lstat(path));
    const { manager = "", path = "" } =
      ("npm" in marks && packagesOf(repository).find((one) => one.folder === folder)) || {};
    if (manager) found.unshift([manager, path]);
    // A sample is a project of its own.
    if (found.length > 0 || isSample(`${repository.name(folder)}/`)) return found;
  }
  return [];
}

function judge(repository: Repository, document: Document, command: WrittenCommand) {
  const { words, line, folder: entered } = command;
  const text = words.map((word) => word.text).join(" ");
  const family = FAMILIES.find((one) => one.command.test(text));
  if (!family || entered === undefined || ELSEWHERE.test(text)) return undefined;
  // Users install the project's own packages, with the manager that they like.
  const packages = words.slice(2).map((word) => word.text.replace(/(?<=.)@.*/, ""));
  const isOwn = packagesOf(repository).some(({ name }) => packages.includes(String(name)));
  const { 1: used = "", groups: { script } = {} } = family.command.exec(text) as RegExpExecArray;
  if (isOwn && !script) return undefined;
  const start = [...document.folders, repository.root]
    .map((own) => join(own, entered))
    .find((path) => repository.source.stat(path));
  const managers = start ? managersAt(repository, family, start) : [];
  const [[right, proof] = []] = managers;
  if (!start || !right || !proof || managers.some(([manager]) => manager === used))
    return undefined;
  const isScriptHere = packagesOf(repository).some(
    ({ folder, scripts }) => isInside(start, folder) && scripts.includes(script ?? ""),
  );
  // In a folder that is no project, "npm install" is a sample of what users type.
  const isProject = repository.source.list(start)?.some(({ name }) => isManifest(name));
  if (script ? !isScriptHere : !isProject && start !== repository.root) return undefined;
  // The text may mean a folder below that has its own manager, or offer both.
  const isUsedBelow = (family.marks[used] ?? []).some((name) =>
    repository.index
      .endingWith(name)
      .some((route) => isInside(join(repository.root, route), start)),
  );
  if (linesOf(document)[line - 1]?.text.match(/\w+/g)?.includes(right)) return undefined;
  const column = command.column + (words[0]?.offset ?? 0);
  const spot = { repository, document, line, column };
  const [routes, bases] = [
    [...(family.marks[used] ?? [])],
    [relativePosix(repository.root, dirname(proof))],
  ];
  const claim: Claim<PathQuestion> = {
    question: () => ({ kind: "path", ...passageAt(spot), routes, bases }),
    signs: (answer) => ({
      ...wordingAt(spot),
      switched: () => {
        const { path, went, fate } = answer ?? {};
        const isOrder = !isDisowned(document, line, column) && !isUsedBelow;
        if (went !== "later" || !fate || fate.now || !isOrder) return false;
        const { commit } = fate;
        return { commit, hint: `Use ${right}: commit ${shortId(commit)} removed ${path}.` };
      },
      "generic-text": () => isUsedBelow || (!entered && isGeneric(repository, document)),
      // Any of npm's family runs a script, whichever installed the dependencies.
      "runs-anyway": () => script !== undefined,
      "other-manager": () => true,
    }),
  };
  const suspicion: Suspicion = {
    path: document.path,
    line,
    column,
    subject: used,
    message: `This command uses ${used}, but ${repository.name(proof)} shows that the project uses ${right}.`,
    hint: `Use ${right}.`,
    claim,
  };
  return suspicion;
}

export const wrongPackageManager = builtIn({
  id: "wrong-package-manager",
  severity: "warning",
  summary: "A command of a package manager that the project does not use.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (isProse(repository, document))
      yield* reportsOf(commandsOf(document), (command) => judge(repository, document, command));
  },
});
