import { dirname, join } from "node:path";
import { agentsInUse, Surveyor } from "@lorewalk/agents/internal";
import { once } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { readRegularFile } from "@lorewalk/source/internal";
import type { SplitInput } from "@lorewalk/split";
import { obstaclesFor } from "@lorewalk/sync/internal";
import { realPlace } from "../real-place.ts";
import type { Session } from "../session.ts";
import { openSurvey } from "../survey.ts";
import { plannerOptions } from "../sync/sync.ts";
import type { SplitOptions } from "./types.ts";

/** Whether an instruction file at the root imports the one beside it, and none anywhere is a link. */
function prefersImports(surveyor: Surveyor, files: readonly string[]): boolean {
  const guides = files.filter((path) => surveyor.file(path).known[0]?.kind === "instructions");
  const importsOther = (path: string): boolean => {
    const file = readText(surveyor.source, path);
    const [, name = ""] = (file.ok && /^@(?:\.\/)?(\S+\.md)\s*$/m.exec(file.text)) || [];
    return surveyor.catalog.guides.includes(name);
  };
  return (
    guides.every((path) => surveyor.real(path) === path) &&
    guides.some((path) => dirname(path) === surveyor.root && importsOther(path))
  );
}

/** What `split` and sync's planner are told of the repository. */
export async function openSplit(session: Session, options: Pick<SplitOptions, "file" | "agents">) {
  const { root, config } = session;
  const survey = await openSurvey(session, { asRepository: true });
  const { files, view } = survey;
  // The survey's own is shared, and `split` goes on after it has waited for git.
  const surveyor = new Surveyor(root, view);
  const named = options.agents ?? config.agents;
  const agents =
    named?.map((id) => surveyor.catalog.agent(id).id) ??
    agentsInUse(
      surveyor,
      files.map((path) => surveyor.file(path)),
    );
  const style = config.sync?.style ?? (prefersImports(surveyor, files) ? "import" : undefined);
  const sync = {
    ...plannerOptions(session, survey, { dir: root, agents, style }),
    only: undefined,
  };
  const input: SplitInput = {
    ...{ surveyor, files, agents },
    file: options.file && realPlace(session, options.file),
    listFiles: once(sync.listFiles),
    // Past the workspace's cache, which would keep every source file in memory.
    readSource(route, maxBytes) {
      const file = readRegularFile(join(root, route), maxBytes);
      return file instanceof Uint8Array ? file : undefined;
    },
    obstacle: obstaclesFor({ ...sync, exclude: [] }),
  };
  return { input, sync, diagnostics: survey.diagnostics };
}
