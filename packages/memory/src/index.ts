export {
  type ContextSwitch,
  type RepositoryContext,
  RepositoryContextManager,
} from "./context-manager.ts";
export { MemoryError } from "./errors.ts";
export { MEMORY_LIMITS, type MemoryLimits } from "./limits.ts";
export { locateMemory, type MemoryLocation, type TrackedScope } from "./location.ts";
export { type Memory, openMemory } from "./memory.ts";
export type { WorkState } from "./state.ts";
export type { MemoryOptions, ModelCommand } from "./store/store.ts";
