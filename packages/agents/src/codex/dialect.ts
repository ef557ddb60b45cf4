// Codex took over the shape of Claude Code's events and answers.
export { dialect } from "../claude/dialect.ts";
