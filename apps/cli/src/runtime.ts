// All in the command that is particular to Node. The executable is built with runtime.bun.ts instead.
import { join } from "node:path";

/** The words that start this copy. An agent's PATH may have neither node nor lorewalk. */
export const THIS_COPY: readonly string[] = [process.execPath, join(import.meta.dirname, "bin.js")];

/** Runs the program, and ends the process with its status. */
export function launch(program: (argv: string[]) => Promise<number>): void {
  program(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
  });
}
