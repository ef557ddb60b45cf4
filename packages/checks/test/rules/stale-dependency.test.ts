import { expect, test } from "vitest";
import { commits, found } from "../history.ts";
import { json } from "../trees.ts";

const npm = (...names: string[]) =>
  json({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) });

test("a dependency that has gone is reported where it is written as a name", async () => {
  const text = [
    "Style with Bulma classes.",
    "Log with `structlog`.",
    "Flags are parsed by Cobra.",
    "Do not use Moment for dates.",
    "Keep the Redis cache warm.",
    "Each request is logged. Request ids are short.",
    "Style the rest with Tailwind.",
    "Lint with ESLint.",
  ].join("\n\n");
  const root = commits(
    {
      "AGENTS.md": text,
      "package.json": npm("bulma", "moment", "redis", "request", "tailwindcss", "eslint"),
      "requirements.txt": "structlog==24\n",
      "go.mod": "require (\n\tgithub.com/spf13/cobra v1.8.0\n)\n",
    },
    {
      "package.json": npm("ioredis", "@tailwindcss/cli"),
      "web/package.json": npm("eslint"),
      "requirements.txt": "",
      "go.mod": "",
    },
  );
  const findings = await found(root, "stale-dependency");
  expect(findings.map(({ subject, severity }) => `${subject} ${severity}`)).toEqual([
    "Bulma warning",
    "structlog warning",
    "Cobra warning",
    "Moment info",
  ]);
});

test.for([
  ["is optional", "Optionally, profile with `py-spy`.", {}],
  ["a script fetches", "Profile with `py-spy`.", { "a.sh": "uvx py-spy top\n" }],
  ["has its settings here", "Profile with `py-spy`.", { ".py-spy.toml": "" }],
] as const)("a former dependency that %s is only info", async ([, text, more]) => {
  const root = commits(
    { "AGENTS.md": text, "requirements.txt": "py-spy==1\n" },
    { "requirements.txt": "", ...more },
  );
  expect(await found(root, "stale-dependency")).toMatchObject([{ severity: "info" }]);
});
