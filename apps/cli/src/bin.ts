import { processIo } from "./io.ts";
import { main } from "./main.ts";
import { launch } from "./runtime.ts";

launch((argv) => main(argv, processIo()));
