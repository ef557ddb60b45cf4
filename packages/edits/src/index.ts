export { applyChanges, type Failure } from "./apply.ts";
export {
  type Change,
  type Content,
  type Edit,
  previewOf,
  type Replacement,
  type WholeEdit,
} from "./edit.ts";
export { type Arrival, arrivalsOf, type Shares, sharesOf, textsLost } from "./losses.ts";
export { isWritable, nearestAbove, planEdits, type Repository } from "./plan.ts";
export { endOf } from "./text.ts";
export { applyUndoably, type Journal, type Undone, undoLastRun } from "./undo.ts";
