import { inWords, relativePosix } from "@lorewalk/core/internal";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { chainOf, type Folder } from "./folders.ts";
import { type KeyChange, keyEdits, listItems, neededCaps, openKeys, spareNames } from "./keys.ts";
import { kindsOf } from "./kinds.ts";
import { type Assessment, assess, lossesSince } from "./outcome.ts";
import type { Score } from "./score.ts";
import { Search } from "./search.ts";
import { editFor, slotNames } from "./slots.ts";
import { type Audience, Trial } from "./trial.ts";

/** A tree, with what each agent gets in each of its folders. */
export interface Assessed {
  tree: Tree;
  folders: readonly Folder[];
  assessment: Assessment;
}

function editsOf(tree: Tree, search: Search, { all }: Audience): SyncEdit[] {
  const { job } = tree;
  return search.steps.flatMap((step) => {
    const worth = search.worthOf(step);
    const who = (test: (score: Score) => boolean): string =>
      inWords(
        all.flatMap((id, i) => (test(worth[i] as Score) ? job.names.catalog.agent(id).name : [])),
      );
    const gainers = who(({ lost, gaps }) => lost > 0 || gaps > 0);
    const spared = who(({ repeatedTokens }) => repeatedTokens > 0);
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

/** The folders in which some agent gets less in `after`. */
function harmedFolders({ tree, folders, assessment }: Assessed, after: Assessment): Folder[] {
  const harms = tree.kept<boolean>("harms");
  return folders.filter(({ path }) => {
    const [was, is] = [assessment.get(path), after.get(path)];
    if (!was || !is) return false;
    const isHarmed = (): boolean =>
      [...was].some(([agent, own]) => lossesSince(own, is.get(agent) ?? []) > 0);
    return harms.get(path, isHarmed, [...was.values(), ...is.values()]);
  });
}

/** Searches for the best layout on samples, and then resolves every folder to be sure of it. */
export function planGuides(now: Assessed, audience: Audience): Assessed {
  const { tree, folders, assessment: before } = now;
  const agents = audience.served.map((id) => tree.job.names.catalog.agent(id));
  const canLink = tree.job.style === "link";
  const open = openKeys(agents, canLink);
  const space = {
    names: slotNames(tree, agents),
    spareNames: canLink ? spareNames(agents) : [],
    canLink,
    items: listItems(agents, folders, before),
    settingsWith: (items: readonly KeyChange[]) => keyEdits(tree, [...open, ...items]),
  };
  const names = [...space.names, ...space.spareNames];
  const apart = new Set<Folder>();
  for (;;) {
    const kinds = kindsOf(tree, folders, { names, before, apart });
    const search = new Search(new Trial(tree, audience, before, kinds), {
      ...space,
      kinds,
    });
    search.run();
    const files = editsOf(tree, search, audience);
    const isUsed = (name: unknown): boolean =>
      search.steps.some((step) => step.name === name && step.choice.form !== "remove");
    const items = [...open.filter(({ value }) => isUsed(value)), ...search.items];
    const isSame = files.length + items.length === 0;
    if (isSame && keyEdits(tree, neededCaps(agents, before, before)).length === 0) return now;

    const caps = open.filter(({ key }) => key.takes === "cap");
    const uncapped = tree.with([...files, ...keyEdits(tree, [...caps, ...items])]);
    const after = assess(uncapped, audience.all, folders);
    const needed = neededCaps(agents, before, after);
    const planned = tree.with([...files, ...keyEdits(tree, [...needed, ...items])]);
    const capped = [...new Set(needed.map(({ agent }) => agent.id))];
    assess(planned, capped, folders, after);

    const harmed = harmedFolders(now, after);
    if (harmed.length === 0) return { tree: planned, folders, assessment: after };
    // These folders are not like their samples, so the next search looks at them.
    const known = apart.size;
    for (const folder of harmed.flatMap(chainOf)) apart.add(folder);
    if (apart.size === known) return now;
  }
}
