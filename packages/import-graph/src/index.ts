export type { ImportContext, ImportDialect, ImportToken } from "./dialect.ts";
export {
  type FollowOptions,
  followImports,
  type Import,
  type ImportedFile,
  type ImportedFiles,
} from "./follow.ts";
export { buildImportGraph, type ImportEdge, type ImportGraph } from "./graph.ts";
export { type LexOptions, lexMarkdown } from "./markdown.ts";
export { plainDialect } from "./plain.ts";
