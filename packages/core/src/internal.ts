// Plumbing that lorewalk's own packages share. It may change in any release.
export { groupBy, sameItems } from "./collections.ts";
export { asWindows1252 } from "./decode.ts";
export { isRecord } from "./json.ts";
export { positionFinder } from "./lines.ts";
export { maskNamedSecrets } from "./named-secrets.ts";
export { once, oncePer, remembered } from "./once.ts";
export { compareCodePoints, comparePaths } from "./order.ts";
export { ancestorsOf, isInside, isManifest, relativePosix } from "./paths.ts";
export { findLabelledSecrets, maskSecrets } from "./secrets.ts";
export { nearest } from "./suggest.ts";
export { isTimeout, withTimeLimit } from "./time-limit.ts";
export { clip, formatCount, inWords, plural, signed } from "./words.ts";
