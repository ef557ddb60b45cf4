import * as v from "valibot";
import { agentsKeys } from "../agents/config.ts";
import { checkKeys } from "../check/config.ts";
import { findKeys } from "../find/config.ts";
import { hooksKeys } from "../hooks/config.ts";
import { memoryKeys } from "../memory/config.ts";
import { key } from "./fields.ts";

export const configSchema = v.strictObject({
  $schema: key("Where editors find this schema.", v.string()),
  version: key("The version of this format. A file without one is version 1.", v.literal(1)),
  ...findKeys,
  ...agentsKeys,
  ...checkKeys,
  ...hooksKeys,
  ...memoryKeys,
});

/** lorewalk.config.json. Every key is optional. */
export type Config = v.InferOutput<typeof configSchema>;
