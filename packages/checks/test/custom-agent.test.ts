import { defineAgent } from "@lorewalk/agents";
import { expect, test } from "vitest";
import { problems } from "./check.ts";
import { json } from "./trees.ts";

const customAgents = [
  defineAgent({
    id: "toy",
    files: [
      { name: "TOY.md", kind: "instructions" },
      { name: ".toy/settings.json", kind: "settings" },
      { name: ".toy/more.toml", kind: "settings" },
      { name: ".toy/toyrc", kind: "settings" },
      { name: ".toy/hooks/*.json", kind: "hooks" },
      { name: ".toy/mcp.json", kind: "mcp" },
    ],
  }),
];
const hooks = JSON.stringify({ hooks: { stop: [{ hooks: [{ command: "sh tools/gone.sh" }] }] } });

test.for([
  [".toy/settings.json", '{\n"a": }', "settings-invalid .toy/settings.json:2"],
  ["p/.toy/more.toml", "a = 1\nb =", "settings-invalid p/.toy/more.toml:2"],
  [".toy/settings.json", hooks, "stale-path .toy/settings.json:1"],
  [".toy/hooks/a.json", "{", "settings-invalid .toy/hooks/a.json:1"],
  [".toy/hooks/a.json", hooks, "stale-path .toy/hooks/a.json:1"],
  [".toy/mcp.json", "{", "mcp-config .toy/mcp.json:1"],
  [".toy/mcp.json", json({ mcpServers: { a: {} } }), "mcp-config .toy/mcp.json:3"],
  [".toy/settings.json", '// note\n{"a": 1}', undefined],
  [".toy/toyrc", "any format", undefined],
])("the file %s of an agent of one's own, with %j", ([name = "", text = "", problem]) => {
  expect(problems({ "TOY.md": "A", [name]: text }, { customAgents })).toEqual(
    problem ? [problem] : [],
  );
});
