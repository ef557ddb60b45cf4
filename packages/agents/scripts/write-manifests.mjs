// Writes the built-in agents without their models: the manifests, and the list of hook dialects.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { BUILT_IN } from "../dist/built-in.js";

const manifests = BUILT_IN.map(({ rules, settings, sharing, older, ...agent }) => agent);
writeFileSync("dist/manifest-data.js", `export default ${JSON.stringify(manifests)};\n`);

const ids = readdirSync("src").filter((id) => existsSync(`src/${id}/dialect.ts`));
const imports = ids.map((id, i) => `import { dialect as d${i} } from "./${id}/dialect.js";\n`);
const entries = ids.map((id, i) => `["${id}", d${i}]`);
writeFileSync("dist/dialect-data.js", `${imports.join("")}export default new Map([${entries}]);\n`);
