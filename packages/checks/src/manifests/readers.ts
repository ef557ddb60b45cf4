/* One reader for each kind of manifest. A file that can't be parsed names nothing. */
import { parseSettings } from "@lorewalk/agents/internal";
import { parseJson } from "@lorewalk/core";
import {
  dependenciesIn,
  type Entry,
  matchesIn,
  type Reader,
  recordOf,
  runtime,
  variablesIn,
} from "./manifest.ts";

export function jsonIn(text: string): Record<string, unknown> {
  const parsed = parseJson(text);
  return recordOf(parsed.ok && parsed.value);
}

function tomlIn(text: string): Record<string, unknown> {
  const parsed = parseSettings(".toml", text);
  return parsed.ok ? parsed.value : {};
}

const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => recordOf(inner)[key], value);

const asRuntimes = (entries: Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, isRuntime: true }));

const npm: Reader = (text) => {
  const json = jsonIn(text);
  const tables = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
  const manager = matchesIn(String(json.packageManager), /^(\w+)@([\d.]+)/g);
  const tools = [...dependenciesIn(json.engines), ...dependenciesIn(json.volta), ...manager];
  const catalog = dependenciesIn(json.catalog ?? at(json, "workspaces", "catalog"));
  return {
    pins: [...tables.flatMap((key) => dependenciesIn(json[key])), ...catalog, ...asRuntimes(tools)],
  };
};

const pnpmCatalog: Reader = (text) => ({
  pins: (text.match(/^catalogs?:\n(?:[ #].*\n|\n)*/gm) ?? []).flatMap((block) =>
    matchesIn(block, /^ +["']?([@\w./-]+)["']?: +["']?([~^>=]*\d[\w.-]*)/gm),
  ),
});

const REQUIREMENT = /^([A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *\(?([<>=~!][^;#)\n]*)?(?=[;#@)\s]|$)/gm;

const pyproject: Reader = (text) => {
  const toml = tomlIn(text);
  const lists = [
    at(toml, "project", "dependencies"),
    at(toml, "build-system", "requires"),
    at(toml, "tool", "uv", "dev-dependencies"),
    ...Object.values(recordOf(at(toml, "project", "optional-dependencies"))),
    ...Object.values(recordOf(toml["dependency-groups"])),
  ];
  const poetry = at(toml, "tool", "poetry");
  const tables = [poetry, ...Object.values(recordOf(at(poetry, "group")))].flatMap((group) => [
    at(group, "dependencies"),
    at(group, "dev-dependencies"),
  ]);
  const requirements = lists.flat().filter((item) => typeof item === "string");
  return {
    pins: [
      ...matchesIn(requirements.join("\n"), REQUIREMENT),
      ...[...tables, toml.packages, toml["dev-packages"]].flatMap(dependenciesIn),
      ...runtime("python", at(toml, "project", "requires-python")),
      ...runtime("python", at(toml, "requires", "python_version")),
    ].map((pin) => (pin.name === "python" ? { ...pin, isRuntime: true } : pin)),
  };
};

const goModule: Reader = (text) => ({
  pins: [
    ...runtime("go", /^go +(\S+)/m.exec(text)?.[1]?.replace(/^/, ">=")),
    ...runtime("go", /^toolchain +go(\S+)/m.exec(text)?.[1]),
    ...matchesIn(
      text,
      /^(?:require |\t)([^\s/]+\/\S{1,200}?)(?:\/v\d+)? +v(\S+)(?: *$| +\/\/ (?!indirect))/gm,
    ),
  ],
});

const cargo: Reader = (text) => {
  const toml = tomlIn(text);
  const parts = [toml, toml.workspace, ...Object.values(recordOf(toml.target))];
  const tables = ["dependencies", "dev-dependencies", "build-dependencies"];
  const own = (key: string) => [toml, toml.workspace].map((part) => at(part, "package", key));
  return {
    pins: [
      ...parts.flatMap((part) => tables.flatMap((key) => dependenciesIn(at(part, key)))),
      ...own("rust-version").flatMap((least) =>
        runtime("rust", typeof least === "string" && `>=${least}`),
      ),
      ...own("edition").flatMap((year) => runtime("edition", year)),
    ],
  };
};

const gemfile: Reader = (text) => ({
  pins: [
    ...matchesIn(
      text,
      /^ *(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w.-]+)["'](?:, *["']([^"']+))?/gm,
    ),
    ...runtime("ruby", /^ruby +["']([^"']+)/m.exec(text)?.[1]),
  ],
});

/** A Gemfile often gives no versions. Only the gems that it names are taken from its lock file. */
const gemfileLock: Reader = (text) => {
  const direct = new Set(text.split("\nDEPENDENCIES\n")[1]?.match(/(?<=^ {2})[\w.-]+/gm));
  const locked = matchesIn(text, /^ {4}([\w.-]+) \(([\d.]+)/gm);
  return { pins: locked.filter(({ name }) => direct.has(name)) };
};

const composer: Reader = (text) => {
  const json = jsonIn(text);
  const pins = [json.require, json["require-dev"]].flatMap(dependenciesIn);
  return { pins: pins.map((pin) => (pin.name === "php" ? { ...pin, isRuntime: true } : pin)) };
};

const XML_PROPERTY = /<([\w.-]+)>(\d[\w.-]*)<\//g;
const java = (versions: Iterable<RegExpMatchArray>): Entry[] =>
  [...versions].flatMap(([, version]) => runtime("java", version?.replace(/^1[._]/, "")));

const maven: Reader = (text) => ({
  pins: [
    ...matchesIn(text, /<artifactId>([\w.-]+)<\/artifactId>(?:\s*<version>([^<]+))?/g),
    ...java(text.matchAll(/<(?:java\.version|maven\.compiler\.\w+|release)>([\d.]+)</g)),
    ...runtime("kotlin", /<kotlin\.version>([\d.]+)/.exec(text)?.[1]),
  ],
  variables: variablesIn(text, XML_PROPERTY),
});

const gradle: Reader = (text) => ({
  pins: [
    ...matchesIn(text, /["'][a-z][\w-]*\.[\w.-]{1,200}:([\w.-]+)(?::([^"':@\n]+))?["':@]/g),
    ...matchesIn(text, /\bid[ (]+["']([\w.-]+)["']\)? +version +["']([^"']+)/g),
    ...runtime("kotlin", /\bkotlin\("\w+"\) +version +"([^"]+)/.exec(text)?.[1]),
    ...java(
      text.matchAll(
        /(?:JavaVersion\.VERSION_|JavaLanguageVersion\.of\(|jvmToolchain\(|sourceCompatibility *= *["']?)(\d[\d._]*)/g,
      ),
    ),
  ],
  variables: variablesIn(text, /(?<![\w.])([\w.]+) *= *["']?(\d[\w.+-]*)/g),
});

const gradleCatalog: Reader = (text) => {
  const toml = tomlIn(text);
  const versions = dependenciesIn(toml.versions);
  const libraries = Object.values({ ...recordOf(toml.libraries), ...recordOf(toml.plugins) });
  const pins = libraries.map((library): Entry => {
    const { module = library, name, id, version } = recordOf(library);
    const [, artifact, inline = ""] = typeof module === "string" ? module.split(":") : [];
    const reference = at(version, "ref");
    const own = typeof version === "string" ? version : reference ? `$${reference}` : inline;
    return { name: String(name ?? id ?? artifact), version: own };
  });
  // The name of a version is often the only short name that a library has.
  return {
    pins: [...pins, ...asRuntimes(versions)],
    variables: Object.fromEntries(versions.map(({ name, version }) => [name, version])),
  };
};

const dotnet: Reader = (text) => ({
  pins: [
    ...matchesIn(text, /<Package(?:Reference|Version) +Include="([^"]+)"(?: +Version="([^"]+))?/g),
    ...(/<TargetFrameworks?>([^<]+)/.exec(text)?.[1]?.match(/(?<=net)\d+\.\d/g) ?? []).flatMap(
      (version) => runtime(".net", version),
    ),
    ...runtime("c#", /<LangVersion>([\d.]+)/.exec(text)?.[1]),
  ],
  variables: variablesIn(text, XML_PROPERTY),
});

const only =
  (name: string, pattern = /^[a-z-]*(\d[\d.]*)/m): Reader =>
  (text) => ({ pins: runtime(name, pattern.exec(text)?.[1]) });

/** By the end of the path. */
export const READERS: readonly (readonly [name: string, read: Reader])[] = [
  [String.raw`package\.json`, npm],
  [String.raw`pnpm-workspace\.yaml`, pnpmCatalog],
  [String.raw`pyproject\.toml|Pipfile`, pyproject],
  [String.raw`requirements[\w/-]*\.(?:txt|in)`, (text) => ({ pins: matchesIn(text, REQUIREMENT) })],
  [String.raw`go\.mod`, goModule],
  [String.raw`Cargo\.toml`, cargo],
  [String.raw`Gemfile|[\w-]+\.gemspec`, gemfile],
  [String.raw`Gemfile\.lock`, gemfileLock],
  [String.raw`composer\.json`, composer],
  [String.raw`pom\.xml`, maven],
  [String.raw`[\w.-]+\.gradle(?:\.kts)?|gradle\.properties`, gradle],
  [String.raw`gradle/[\w-]+\.versions\.toml`, gradleCatalog],
  [String.raw`gradle/wrapper/gradle-wrapper\.properties`, only("gradle", /\/gradle-([\d.]+)/)],
  [String.raw`[\w.-]+\.[cf]sproj|Directory\.\w+\.props`, dotnet],
  [String.raw`global\.json`, only(".net", /"version": *"([\d.]+)/)],
  [
    String.raw`(?:docker-)?compose\.ya?ml`,
    (text) => ({
      pins: asRuntimes(
        matchesIn(text, /^ +image: *["']?(?:[\w.-]+\/){0,5}([\w-]+):v?(\d[\d.]*)/gm),
      ),
    }),
  ],
  [String.raw`\.nvmrc|\.node-version`, only("node")],
  ...["python", "ruby", "go", "java", "php", "bun", "swift", "terraform"].map(
    (name) => [String.raw`\.${name}-version`, only(name)] as const,
  ),
  [String.raw`rust-toolchain(?:\.toml)?`, only("rust", /^(?:channel *= *")?(\d\.[\d.]+)/m)],
  [
    String.raw`\.tool-versions`,
    (text) => ({ pins: asRuntimes(matchesIn(text, /^([\w-]+) +[a-z-]*(\d[\d.]*)/gm)) }),
  ],
  [String.raw`\.?mise\.toml`, (text) => ({ pins: asRuntimes(dependenciesIn(tomlIn(text).tools)) })],
];
