import { allFiles, type Loaded, loadDiagnostics, validFiles } from "../load/discover.ts";
import type { HooksFile } from "../load/file.ts";
import type { EngineOptions, Evaluation, Hook, HookContext } from "../types.ts";
import { evaluateHooks } from "./evaluate.ts";
import { standInFor } from "./garbled.ts";
import { boundedTester } from "./pattern.ts";
import { type Places, placesOf } from "./places.ts";

interface Choices {
  /** The file that `allow: "root"` trusts. */
  named?: string;
  /** Which hooks take part. Default: all. */
  only?(hook: Hook): boolean;
  /** What the event is about, if that is known already. */
  places?: Places;
}

/** Evaluates one event against the files of one workspace. */
export function evaluateLoaded(
  loaded: Loaded,
  context: HookContext,
  options: EngineOptions,
  { named, only = () => true, places }: Choices = {},
): Promise<Evaluation> {
  const { workspaceRoot, root } = loaded;
  const { allow = "root", cwd = workspaceRoot } = options;
  const valid = validFiles(loaded);
  const files = new Map(valid.map((file) => [file.path, file]));
  // A file is asked about once for each event, and only if one of its hooks needs the answer.
  const answers = new Map<string, boolean | Promise<boolean>>();
  let known = places;
  const hooks = allFiles(loaded).flatMap((file) => {
    if (file.ok) return file.config.hooks;
    return file.isBinary ? standInFor(file) : [];
  });
  return evaluateHooks(hooks.filter(only), {
    context,
    workspaceRoot,
    defaults: (root?.ok && root.config.defaults) || {},
    options,
    async isAllowed({ _source: path }) {
      if (typeof allow === "boolean") return allow;
      if (allow === "root") return path === named;
      if (!answers.has(path)) {
        const { text, config } = files.get(path) as HooksFile;
        answers.set(path, allow({ path, text, hooks: config.hooks, workspaceRoot }));
      }
      return (await answers.get(path)) === true;
    },
    places() {
      known ??= placesOf(context, cwd, options);
      return known;
    },
    checkoutOf: (hook) => files.get(hook._source)?.checkout,
    ...boundedTester(options.patternTimeoutMs),
    injected: 0,
    diagnostics: loadDiagnostics(loaded),
  });
}
