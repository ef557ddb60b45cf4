// Empties the current package's dist/, so that a removed source file is never packed.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
