export interface Language {
  /** As a heading or a code fence spells it. */
  name: RegExp;
  extensions: readonly string[];
}

const TABLE: Record<string, string> = {
  "TypeScript|JavaScript|[tj]sx?": "ts tsx js jsx mjs cjs mts",
  "Python|py": "py pyi",
  "Rust|rs": "rs",
  "Go|Golang": "go",
  Java: "java",
  "Kotlin|kt": "kt kts",
  Swift: "swift",
  "Objective-C|ObjC|objectivec": "m mm",
  "C\\+\\+|cpp": "c cc cpp h hpp",
  "C#|csharp": "cs",
  "Ruby|rb": "rb",
  PHP: "php",
  Elixir: "ex exs",
  Scala: "scala",
  Dart: "dart",
  Lua: "lua",
  Zig: "zig",
  Solidity: "sol",
  Vue: "vue",
  Svelte: "svelte",
  "S?CSS": "css scss",
  SQL: "sql",
  "Protobuf|proto": "proto",
  GraphQL: "graphql gql",
  "Terraform|hcl": "tf",
};

export const LANGUAGES: readonly Language[] = Object.entries(TABLE).map(([names, extensions]) => ({
  name: new RegExp(`(?<![\\w.-])(?:${names})(?![\\w+#-])`, "i"),
  extensions: extensions.split(" "),
}));

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language] as const)),
);

/** Source too, though no heading or fence that names such a type says where a text belongs. */
const OTHER_SOURCE =
  /\.(?:ya?ml|nix|html|erb|astro|ino|hs|ml|clj|jl|groovy|gd|liq|cu|erl|fs|pl|r)$/i;

export const isSource = (route: string): boolean =>
  languageOf(route) !== undefined || OTHER_SOURCE.test(route);

export const languageOf = (route: string): Language | undefined =>
  BY_EXTENSION.get(route.slice(route.lastIndexOf(".") + 1));
