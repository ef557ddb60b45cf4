export { type Command, commandsIn, type Redirection, type Word } from "./commands.ts";
export { programName, scriptOf, unwrapped } from "./programs.ts";
