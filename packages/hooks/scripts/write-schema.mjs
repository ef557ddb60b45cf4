import { writeFileSync } from "node:fs";
import { fileSchema } from "../dist/schema.js";

writeFileSync("dist/hooks.schema.json", `${JSON.stringify(fileSchema, null, 2)}\n`);
