export { costsOf, tokensIn } from "./costs.ts";
export type { Destination } from "./destinations.ts";
export { prove, type Trial, whyFixed } from "./proof.ts";
export type { Addition } from "./rewrite.ts";
export { type SplitDraft, Splitter } from "./splitter.ts";
export type * from "./types.ts";
