export type { FoundFile, StrategyName, WalkOptions, WalkResult, WalkStats } from "./types.ts";
