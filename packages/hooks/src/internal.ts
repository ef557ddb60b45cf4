// What lorewalk's own packages need to know of hooks. It may change in any release.
export { guardsTools, isEnabled, isModule, nameOf, pointsOf } from "./hook.ts";
export { checkoutFinder } from "./load/checkout.ts";
export { parseHooksFile } from "./load/file.ts";
export { envelopeFiles } from "./run/patches.ts";
export { realForm } from "./run/real-path.ts";
export { namedPaths } from "./run/tool.ts";
export { COMMON_TOOLS } from "./vocabulary.ts";
