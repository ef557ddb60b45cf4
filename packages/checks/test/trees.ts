import type { TreeSpec } from "@lorewalk-dev/testkit";

export const json = (value: unknown) => JSON.stringify(value, null, 1);
export const lines = (count: number, word = "Rule") =>
  Array.from({ length: count }, (_, i) => `- ${word} number ${i}.\n`).join("");
export const rule = (keys: string) => ({
  ".claude/rules/a.md": `---\n${keys}\n---\nBody\n`,
  "src/a.ts": "",
});
export const skill = (name: string, description = "Helps.") =>
  `---\nname: ${name}\ndescription: ${description}\n---\nBody\n`;
export const GUARD = json({ permissions: { deny: ["Read(./.env)"] } });
export const TOKEN = `ghp_${"a1B2c3".repeat(6)}`;
export const tags = (text: string) =>
  String.fromCodePoint(...[...text].map((char) => 0xe0000 + char.charCodeAt(0)));

export const prose = (text: string): TreeSpec => ({
  "CLAUDE.md": text,
  ".gitignore": "src/made/\n",
  "package.json": json({ scripts: { test: "x" }, devDependencies: { vitest: "1" } }),
  "src/index.ts": "",
  "apps/web/hooks/cart.ts": "",
  "apps/web/package.json": json({ scripts: { "web:dev": "x" } }),
});

export const SETTINGS = ".claude/settings.json";
export const claude = (settings: object) => ({ [SETTINGS]: JSON.stringify(settings) });
export const hook = (handler: object, matcher?: string, event = "PreToolUse") =>
  claude({
    hooks: { [event]: [{ matcher, hooks: [{ type: "command", command: "true", ...handler }] }] },
  });
export const inSettings = (rule: string) => [`${rule} ${SETTINGS}:1`];

export const ALWAYS = "---\nalwaysApply: true\n---\nOne.\nTwo.\nThree.\nFour.\n";
