export { type LexOptions, lexMarkdown } from "@lorewalk/syntax/markdown";
export type { ImportContext, ImportDialect, ImportToken } from "./dialect.ts";
export {
  type FollowOptions,
  followImports,
  type Import,
  type ImportedFile,
  type ImportedFiles,
} from "./follow.ts";
export { buildImportGraph, type ImportEdge, type ImportGraph } from "./graph.ts";
export { plainDialect } from "./plain.ts";
