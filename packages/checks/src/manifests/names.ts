/* A package has one name in a manifest and another in prose. Both come down to the same key. */

/** Prose names that are not the package's own, and packages that stand for a framework. */
const ALIASES: Readonly<Record<string, string>> = {
  golang: "go",
  msrv: "rust",
  postgresql: "postgres",
  jdk: "java",
  openjdk: "java",
  dotnet: ".net",
  "asp.netcore": ".net",
  ".netcore": ".net",
  rubyonrails: "rails",
  tailwind: "tailwindcss",
  materialui: "mui",
  "@mui/material": "mui",
  "@sveltejs/kit": "sveltekit",
  reactrouterdom: "reactrouter",
  "@tanstack/reactquery": "tanstackquery",
  reactquery: "tanstackquery",
  springbootstarterparent: "springboot",
  springbootdependencies: "springboot",
  "org.springframework.boot": "springboot",
  "org.jetbrains.kotlin.jvm": "kotlin",
  "org.jetbrains.kotlin.android": "kotlin",
  junitjupiter: "junit",
  "microsoft.entityframeworkcore": "efcore",
  entityframeworkcore: "efcore",
};

export function keyOf(name: string): string {
  const plain = name.toLowerCase().replace(/[\s_-]/g, "");
  if (Object.hasOwn(ALIASES, plain)) return ALIASES[plain] as string;
  return plain.replace(/(?<=\w{3})\.?js$/, "");
}

/** `@angular/core` is Angular, `laravel/framework` Laravel, and `github.com/spf13/cobra` Cobra. */
export function keysOf(name: string): string[] {
  const [first = "", ...rest] = name.replace(/^@/, "").split("/");
  const last = rest.at(-1);
  if (!last) return [keyOf(name)];
  const isMain = last === first || /^(?:core|framework|client|test)$/.test(last);
  const short = isMain ? first : name.startsWith("@") ? undefined : last;
  return [...new Set([keyOf(name), ...(short ? [keyOf(short)] : [])])];
}
