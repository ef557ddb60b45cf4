export { type Command, commandsIn, type Redirection, type Word } from "./commands.ts";
export { limitMet } from "./parser.ts";
export { isInterpreter, launchedBy, programName, scriptOf, unwrapped } from "./programs.ts";
export { SHELL_LIMITS, type ShellOptions, type Step, type Tree } from "./reading.ts";
export { type Steps, stepsOf } from "./steps.ts";
