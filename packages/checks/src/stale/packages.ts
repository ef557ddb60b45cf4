/* The npm packages of a repository, and the aliases by which its code imports. */
import { dirname, join, posix } from "node:path";
import { parseSettings, stringsOf } from "@lorewalk/agents/internal";
import { relativePosix } from "@lorewalk/core/internal";
import { recordOf } from "../manifests/manifest.ts";
import { jsonIn } from "../manifests/readers.ts";
import type { Repository } from "../repository.ts";

export interface Package {
  path: string;
  folder: string;
  name: unknown;
  /** The name in its `packageManager`. */
  manager: string | undefined;
  scripts: string[];
  /** pnpm, Yarn and Bun also run a dependency's program by name. */
  dependencies: string[];
}

export const packagesOf = (repository: Repository): Package[] =>
  repository.remember("packages", "", () =>
    repository.index.endingWith("package.json").map((route) => {
      const path = join(repository.root, route);
      const json = jsonIn(repository.read(path)?.text ?? "");
      const keysOf = (key: string): string[] => Object.keys(recordOf(json[key]));
      return {
        path,
        folder: dirname(path),
        name: json.name,
        manager: /^\w+(?=@)/.exec(String(json.packageManager))?.[0],
        scripts: keysOf("scripts"),
        dependencies: ["dependencies", "devDependencies", "bin"].flatMap(keysOf),
      };
    }),
  );

/** What each prefix such as `~/` stands for, from the root, in any tsconfig.json. */
const aliasesOf = (repository: Repository): [prefix: string, folder: string][] =>
  repository.remember("import-aliases", "", () =>
    ["tsconfig", "jsconfig"]
      .flatMap((stem) => repository.index.withStem(stem))
      .flatMap((route) => {
        const text = repository.read(join(repository.root, route))?.text ?? "";
        const parsed = text.includes('"paths"') ? parseSettings(".json", text) : undefined;
        const { paths, baseUrl } = recordOf(parsed?.ok && parsed.value.compilerOptions);
        const base = posix.join(posix.dirname(route), typeof baseUrl === "string" ? baseUrl : "");
        return Object.entries(recordOf(paths)).flatMap(([prefix, targets]) =>
          stringsOf(targets)
            .filter((target) => prefix.endsWith("/*") && target.endsWith("*"))
            .map((target): [string, string] => [
              prefix.slice(0, -1),
              posix.join(base, target.slice(0, -1)),
            ]),
        );
      }),
  );

/** The places, from the root, that an import through an alias or a package of this repository may mean. */
export function placesOfImport(repository: Repository, written: string): string[] {
  const inPackages = packagesOf(repository).flatMap(({ name, folder }) =>
    written.startsWith(`${name}/`)
      ? ["src", ""].map((below) =>
          posix.join(
            relativePosix(repository.root, folder),
            below,
            written.slice(`${name}/`.length),
          ),
        )
      : [],
  );
  if (inPackages.length > 0) return inPackages;
  const aliased = aliasesOf(repository).flatMap(([prefix, folder]) =>
    written.startsWith(prefix) ? posix.join(folder, written.slice(prefix.length)) : [],
  );
  return [...new Set(aliased)];
}

/** The names that a line of a code sample imports, and from where. */
export function importIn(text: string) {
  const { groups, indices } =
    /^\s*import (?:type )?\{(?<list>[^{}]*)\} from ["'](?<from>[^"']+)["']/d.exec(text) ??
    /^\s*from (?<from>[\w.]+) import (?<list>[\w, ]+)/d.exec(text) ??
    {};
  const start = indices?.groups?.list?.[0] ?? 0;
  const names = [...(groups?.list ?? "").matchAll(/(?<=(?:^|,) *(?:type )?)(?!type )\w+/g)];
  return {
    from: groups?.from ?? "",
    names: names.map(({ 0: name, index }) => ({ name, column: start + index + 1 })),
  };
}
