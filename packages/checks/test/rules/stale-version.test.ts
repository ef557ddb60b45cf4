import { expect, test } from "vitest";
import { check } from "../check.ts";
import { commits, found, verdicts } from "../history.ts";

const RULE = "stale-version";

/** A sentence, a manifest with `#` for the version, and that version then and now. */
const MANIFESTS = [
  ["Built on Next.js 13.", "package.json", '{"dependencies": {"next": "^#"}}', "13.4.0", "15.1.0"],
  [
    "| **Angular** | v16 |",
    "web/package.json",
    '{"dependencies": {"@angular/core": "#"}}',
    "16.0.0",
    "18.0.0",
  ],
  ["Use pnpm@8.", "tools/package.json", '{"packageManager": "pnpm@#"}', "8.1.0", "10.0.0"],
  ["Tests use Vitest 1.", "pnpm-workspace.yaml", "catalog:\n  vitest: ^#\n", "1.2.0", "3.0.0"],
  ["Node.js 18 runs it.", ".nvmrc", "v#\n", "18.19.0", "22.1.0"],
  ["Needs Python 3.9+.", "pyproject.toml", '[project]\nrequires-python = ">=#"', "3.9", "3.11"],
  ["It is Django 4.2.", "requirements.txt", "Django[argon2]==#  # web\n", "4.2.1", "5.0"],
  ["Written for Go 1.21.", "go.mod", "module a\n\ngo #\n", "1.21", "1.24"],
  ["It uses axum 0.6.", "Cargo.toml", '[dependencies]\naxum = { version = "#" }', "0.6.2", "0.8"],
  ["MSRV: 1.70", "b/Cargo.toml", '[package]\nrust-version = "#"', "1.70", "1.85"],
  ["Rust 2021 edition.", "a/Cargo.toml", '[package]\nedition = "#"', "2021", "2024"],
  ["We use Ruby 2.x.", ".ruby-version", "#\n", "2.7.8", "3.4.1"],
  [
    "Ruby on Rails 7.2 serves it.",
    "Gemfile.lock",
    "GEM\n  specs:\n    rails (#)\n\nDEPENDENCIES\n  rails\n",
    "7.2.1",
    "8.0.0",
  ],
  [
    "A Laravel 10 app.",
    "composer.json",
    '{"require": {"laravel/framework": "^#"}}',
    "10.0",
    "12.0",
  ],
  [
    "- **Java**: 17",
    "pom.xml",
    "<properties><java.version>#</java.version></properties>",
    "17",
    "21",
  ],
  [
    "Mind `grpc-core:1.73.0`.",
    "build.gradle",
    "rev = '#'\napi \"io.grpc:grpc-core:$rev\"",
    "1.73.0",
    "1.75.0",
  ],
  [
    "Calls go through OkHttp 4.",
    "gradle/libs.versions.toml",
    '[versions]\nhttp = "#"\n[libraries]\na = { module = "com.squareup:okhttp", version.ref = "http" }',
    "4.12.0",
    "5.0.0",
  ],
  ["It targets .NET 6.", "Shop.csproj", "<TargetFramework>net#</TargetFramework>", "6.0", "9.0"],
  ["Install Terraform 1.5.", ".tool-versions", "terraform #\n", "1.5.7", "1.9.0"],
] as const;

test("each kind of manifest proves a version out of date", async () => {
  const filesAt = (at: 3 | 4) =>
    Object.fromEntries(MANIFESTS.map((row) => [row[1], row[2].replace("#", row[at])]));
  const text = MANIFESTS.map(([sentence]) => sentence).join("\n\n");
  const findings = await found(commits({ "AGENTS.md": text, ...filesAt(3) }, filesAt(4)), RULE);
  expect(findings.map(({ line, signal }) => [text.split("\n")[(line ?? 0) - 1], signal])).toEqual(
    MANIFESTS.map(([sentence]) => [sentence, "upgraded"]),
  );
});

test.for([
  ["React 18 or later.", "^18.0.0", "^19.0.0", []],
  ["Since React 18, updates are batched.", "^18.0.0", "^19.0.0", []],
  ["It supports React 18 and React 19.", "^18.0.0", "^19.0.0", []],
  ["React 18 renders it.", "^18.0.0", "^18.0.0 || ^19.0.0", []],
  ["React 18.3 renders it.", "^18.0.0", "^18.2.0", []],
  ["React 18.2.0 renders it.", "18.2.0", "18.2.1", ["1 info patch-release"]],
  ["It prints the version (e.g. `react (18.2)`).", "^18.0.0", "^19.0.0", ["1 info sample-name"]],
  ["React 18.3 renders it.", "^18.0.0", "^19.0.0", ["1 warning upgraded"]],
  ["- **Framework**: React 17", "^18.0.0", "^19.0.0", ["1 warning other-version"]],
  [
    "- Batch updates with a transition (React 18)",
    "^18.0.0",
    "^19.0.0",
    ["1 info dates-a-feature"],
  ],
  ["Prefer React 18 features.", "^18.0.0", "^19.0.0", ["1 info dates-a-feature"]],
  ["## Frontend (React 18)", "^18.0.0", "^19.0.0", ["1 warning upgraded"]],
  ["React 17 renders it.", "^18.0.0", "^19.0.0", ["1 info older-version"]],
] as const)("%s, from %s to %s", async ([text, then, now, expected]) => {
  const manifest = (react: string) => ({
    "package.json": JSON.stringify({ dependencies: { react } }),
  });
  const root = commits({ "AGENTS.md": text, ...manifest(then) }, manifest(now));
  expect(await verdicts(root, RULE)).toEqual(expected);
});

test.for([
  ["- Python 3.9; no walrus", ["warning"]],
  ["- Requires Python 3.9", ["warning"]],
  ["Requirements: Python 3.9+, make", ["warning"]],
  ["- Python 3.9 made dicts mergeable", ["info"]],
  ["The image holds Python (3.9 MB).", []],
])("a version that never was true: %s", ([text, severities]) => {
  const spec = { "AGENTS.md": text, "pyproject.toml": '[project]\nrequires-python = ">=3.12"' };
  expect(check(spec).map(({ severity }) => severity)).toEqual(severities);
});

test("an edition is named without the words before it", () => {
  const spec = {
    "AGENTS.md": "It is Rust 2018 edition.",
    "Cargo.toml": '[package]\nedition = "2024"',
  };
  expect(check(spec)).toMatchObject([{ subject: "Rust 2018" }]);
});
