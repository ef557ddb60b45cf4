// What lorewalk's own packages need to know of hooks. It may change in any release.
export { isEnabled, isModule, nameOf, pointsOf } from "./hook.ts";
export { checkoutFinder } from "./load/checkout.ts";
export { parseHooksFile } from "./load/file.ts";
export { namedPaths, realForm } from "./run/places.ts";
export { COMMON_TOOLS } from "./vocabulary.ts";
