#!/usr/bin/env node
import { processIo } from "./io.ts";
import { main } from "./main.ts";

try {
  main(process.argv.slice(2), processIo()).then((status) => {
    process.exitCode = status;
  });
} catch (error) {
  // The current folder has been deleted.
  console.error(`lorewalk: ${(error as Error).message}`);
  process.exitCode = 2;
}
