import type { CommandTable } from "../../command.ts";

export const hooksCommands: CommandTable = {};
