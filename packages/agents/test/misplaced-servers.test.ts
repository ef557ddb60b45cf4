import { diskSource } from "@lorewalk/source";
import { repo } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { resolveContext } from "../src/index.ts";

test.for([
  ["codex", ".codex/config.toml", '[[mcpServers]]\ncommand = "x"\n'],
  ["opencode", "opencode.json", '{"mcpServers": [{"command": "x"}]}'],
])("%s says that it skips a list of servers under mcpServers", ([agent, name, text]) => {
  const cwd = repo({ [name]: text });
  const { unlisted } = resolveContext(agent, {
    source: diskSource(),
    cwd,
    env: { LOREWALK_SYSTEM_DIR: cwd },
  });
  expect(unlisted).toMatchObject([{ kind: "mcp", cause: "misplaced", line: 1 }]);
});
