import type { CommandTable } from "../../command.ts";

export const installCommands: CommandTable = {};
