// Plumbing that lorewalk's own packages share. It may change in any release.
export { piecesOf, wildmatch } from "./wildmatch.ts";
