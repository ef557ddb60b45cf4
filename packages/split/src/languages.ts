export interface Language {
  /** As a heading or a code fence spells it, or a framework that is used with no other. */
  name: RegExp;
  extensions: readonly string[];
}

const TABLE: Record<string, string> = {
  "TypeScript|JavaScript|[tj]sx?": "ts tsx js jsx mjs cjs mts",
  "Python|py|Django|FastAPI|Flask": "py pyi",
  "Rust|rs": "rs",
  "Go|Golang": "go",
  Java: "java",
  "Kotlin|kt": "kt kts",
  "Swift|SwiftUI": "swift",
  "Objective-C|ObjC|objectivec": "m mm",
  "C\\+\\+|cpp": "c cc cpp h hpp",
  "C#|csharp": "cs",
  "Ruby|rb|Rails": "rb",
  "PHP|Laravel|Symfony": "php",
  "Elixir|Ecto|LiveView": "ex exs",
  Scala: "scala",
  "Dart|Flutter": "dart",
  Lua: "lua",
  Zig: "zig",
  Solidity: "sol",
  "Vue|Nuxt": "vue",
  "Svelte|SvelteKit": "svelte",
  "(?<!Tailwind )S?CSS": "css scss",
  SQL: "sql",
  "Protobuf|proto": "proto",
  GraphQL: "graphql gql",
  "Terraform|Terragrunt|OpenTofu|hcl": "tf",
};

export const LANGUAGES: readonly Language[] = Object.entries(TABLE).map(([names, extensions]) => ({
  name: new RegExp(`(?<![\\w.-])(?:${names})(?![\\w+#-])`, "i"),
  extensions: extensions.split(" "),
}));

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language] as const)),
);

/** A heading with such a word is about components, whatever else their language is used for. */
export const FRONTEND = {
  name: /\b(?:[Ff]ront-?[Ee]nd|React(?! Native)|Angular|Tailwind|Storybook)\b/,
  ending: /\.(?:[tj]sx|vue|svelte|component\.ts)$/,
};

/** Source too, though no heading or fence that names such a type says where a text belongs. */
const OTHER_SOURCE =
  /\.(?:ya?ml|nix|html|erb|astro|ino|hs|ml|clj|jl|groovy|gd|liq|cu|erl|fs|pl|r)$/i;

export const isSource = (route: string): boolean =>
  languageOf(route) !== undefined || OTHER_SOURCE.test(route);

export const languageOf = (route: string): Language | undefined =>
  BY_EXTENSION.get(route.slice(route.lastIndexOf(".") + 1));
