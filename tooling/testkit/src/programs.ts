import { spawnSync } from "node:child_process";

/** For tests that need a program which not every machine has. */
export const hasProgram = (name: string): boolean => !spawnSync(name, ["--version"]).error;
