// The plug-in that `install` writes speaks as Claude Code does.
export { dialect } from "../claude/dialect.ts";
