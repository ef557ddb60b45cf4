import type { AgentId } from "@lorewalk/agents";
import { inWords, relativePosix } from "@lorewalk/core/internal";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { objectionsTo } from "./conditions.ts";
import { chainOf, type Folder } from "./folders.ts";
import { listItems } from "./items.ts";
import { type KeyChange, keyEdits, neededCaps, openKeys, spareNames } from "./keys.ts";
import { kindsOf } from "./kinds.ts";
import { type Assessment, assess, lossesSince } from "./outcome.ts";
import { Search } from "./search.ts";
import { editFor, slotNames } from "./slots.ts";
import { type Assessed, type Audience, standingOf } from "./state.ts";

function editsOf(tree: Tree, steps: ReturnType<Search["run"]>): SyncEdit[] {
  const who = (ids: readonly AgentId[]): string =>
    inWords(ids.map((id) => tree.job.names.catalog.agent(id).name));
  return steps.flatMap((step) => {
    const [gainers, spared] = [who(step.gainers), who(step.spared)];
    const explained = (folder: Folder): SyncEdit => {
      const edit = editFor(folder, step.name, step.choice);
      const what = inWords(edit.sources.map((path) => relativePosix(folder.path, path)));
      const gives = gainers && `Gives ${what || "its instructions"} to ${gainers}.`;
      const spares = spared && `Stops ${spared} from loading it twice.`;
      return { ...edit, reason: [gives, spares].filter(Boolean).join(" ") };
    };
    const edits = tree.kept<SyncEdit>(`edits of ${step.name}`);
    const how = JSON.stringify([step.choice, gainers, spared]);
    return step.kind.folders.map((folder) =>
      edits.get(folder.path, () => explained(folder), [folder, how]),
    );
  });
}

/** The folders in which some agent gets less in `after`, or what it must not. */
function harmedFolders(now: Assessed, after: Assessment): Folder[] {
  const { tree, folders, assessment, bars } = now;
  const harms = tree.kept<boolean>("harms");
  return folders.filter((folder) => {
    const [was, is] = [assessment.get(folder.path), after.get(folder.path)];
    if (!was || !is) return false;
    const isHarmed = (): boolean =>
      [...is].some(([agent, own]) => {
        const standing = standingOf(now, agent, folder);
        return (
          lossesSince(standing.before, own) > 0 || objectionsTo(tree.job, standing, own).length > 0
        );
      });
    return harms.get(folder.path, isHarmed, [bars.get(folder), ...was.values(), ...is.values()]);
  });
}

/** Searches for the best layout on samples, and then resolves every folder to be sure of it. */
export function planGuides(now: Assessed, audience: Audience): Omit<Assessed, "bars"> {
  const { tree, folders, assessment: before } = now;
  const agents = audience.served.map((id) => tree.job.names.catalog.agent(id));
  const canLink = tree.job.style === "link";
  const open = openKeys(agents, canLink);
  const space = {
    names: slotNames(tree, agents),
    spareNames: canLink ? spareNames(agents) : [],
    settingsWith: (items: readonly KeyChange[]) => keyEdits(tree, [...open, ...items]),
  };
  const apart = new Set<Folder>();
  for (;;) {
    const kinds = kindsOf(now, [...space.names, ...space.spareNames], apart);
    const search = new Search(now, audience, {
      ...space,
      kinds,
      items: listItems(now, agents, kinds),
    });
    const steps = search.run();
    const files = editsOf(tree, steps);
    const isUsed = (name: unknown): boolean =>
      steps.some((step) => step.name === name && step.choice.form !== "remove");
    const items = [...open.filter(({ value }) => isUsed(value)), ...search.items];
    const withCaps = (caps: readonly KeyChange[]): Tree =>
      tree.with([...files, ...keyEdits(tree, [...caps, ...items])]);

    // A session says how much room it needs, whatever its cap.
    const capped = agents.filter(({ syncKeys }) => syncKeys?.some(({ takes }) => takes === "cap"));
    const uses = assess(
      withCaps([]),
      capped.map(({ id }) => id),
      folders,
    );
    const planned = withCaps(neededCaps(agents, before, uses));
    if (planned === tree) return now;
    const after = assess(planned, audience.all, folders);

    const harmed = harmedFolders(now, after);
    if (harmed.length === 0) return { tree: planned, folders, assessment: after };
    // These folders are not like their samples, so the next search looks at them.
    const known = apart.size;
    for (const folder of harmed.flatMap(chainOf)) apart.add(folder);
    if (apart.size === known) return now;
  }
}
