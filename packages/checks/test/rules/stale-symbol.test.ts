import { expect, test } from "vitest";
import { check } from "../check.ts";
import { commits, found, verdicts } from "../history.ts";

const RULE = "stale-symbol";

test("a name that has left every file is a warning", async () => {
  const root = commits(
    {
      "AGENTS.md": "Use `roundToCents()`, `keptName`, `movedName` and `useEffect`.\n",
      "src/money.ts": "function roundToCents() {}\nconst keptName = 1;\nconst movedName = 2;\n",
    },
    { "src/money.ts": "// Was roundToCents.\nkeptName;\n", "names.yaml": "movedName: 1\n" },
  );
  expect(await found(root, RULE)).toMatchObject([
    { subject: "roundToCents", severity: "warning", signal: "removed", column: 6 },
  ]);
});

test("a declaration in any language is proof, and a use is a guess", async () => {
  const rows = [
    ["a.py", "def send_mail(to):", "send_mail", "warning removed"],
    ["b.py", "MAX_TRIES = 3", "MAX_TRIES", "warning removed"],
    ["a.go", "func (s *Shop) PrintBill() {", "PrintBill", "warning removed"],
    ["a.rs", "pub struct TillState;", "TillState", "warning removed"],
    ["a.rb", "module CartRules", "CartRules", "warning removed"],
    ["a.cs", "    public async Task SaveOrder(int id)", "SaveOrder", "warning removed"],
    ["a.c", "static int read_scale(void)", "read_scale", "warning removed"],
    ["a.ts", "  addLine(item) {", "addLine", "warning removed"],
    ["b.ts", "connect(process.env.SHOP_URL);", "SHOP_URL", "warning removed"],
    ["c.ts", 'import { useMemo } from "react";', "useMemo", "info no-longer-used"],
    ["d.ts", 'const leftPad = require("left-pad");', "leftPad", "info no-longer-used"],
    ["c.py", "    rows.drop_duplicates()", "drop_duplicates", "info no-longer-used"],
  ];
  const text = rows.map(([, , name]) => `- Mind \`${name}\`.\n`).join("");
  const root = commits(
    { "AGENTS.md": text, ...Object.fromEntries(rows.map(([path, code]) => [path, `${code}\n`])) },
    Object.fromEntries(rows.map(([path]) => [path, ""])),
  );
  expect(await verdicts(root, RULE)).toEqual(rows.map((row, i) => `${i + 1} ${row[3]}`));
});

test("a name is not kept alive by the header that was named after it", async () => {
  const root = commits(
    {
      "AGENTS.md": "`ShopBroker` routes.",
      "ShopBroker.h": "class ShopBroker {};",
      "a.cc": '#include "ShopBroker.h"',
    },
    { "ShopBroker.h": "class Router {};" },
  );
  expect(await verdicts(root, RULE)).toEqual(["1 warning removed"]);
});

test("a name must be in the file that the text gives", async () => {
  const text =
    "`CartStatus` is in `src/common.h`.\n\n`TillMode` → [common](src/common.h)\n\n`TillMode` calls `src/common.h`.";
  const root = commits(
    { "AGENTS.md": text, "src/common.h": "enum CartStatus {};", "src/till.h": "enum TillMode {};" },
    { "src/common.h": "#pragma once", "src/cart.h": "enum CartStatus {};" },
  );
  expect(await verdicts(root, RULE)).toEqual(["1 warning left-file", "3 info not-in-file"]);
});

test("a variable that no code reads, in a table of others that it does, is a guess", () => {
  const table = ["SHOP_PORT", "SHOP_TOKEN", "SHOP_DB"].map((name) => `| \`${name}\` | Set it |\n`);
  const spec = {
    "AGENTS.md": table.join(""),
    "a.ts": "const { SHOP_PORT, SHOP_TOKEN } = process.env;",
  };
  expect(check(spec)).toMatchObject([{ rule: RULE, subject: "SHOP_DB", severity: "info" }]);
});

test("a name must be in the module that a sample imports it from", async () => {
  const root = commits(
    {
      "AGENTS.md": "```py\nfrom shop.till import open_till, shut_till\n```",
      "shop/__init__.py": "",
      "shop/till.py": "def open_till():\ndef shut_till():\n",
    },
    { "shop/till.py": "def open_till():\n", "shop/night.py": "def shut_till():\n" },
  );
  expect(await found(root, RULE)).toMatchObject([{ subject: "shut_till", signal: "left-file" }]);
});
