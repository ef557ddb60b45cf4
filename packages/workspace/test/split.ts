import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { repo } from "@lorewalk-dev/testkit";
import { open } from "./check.ts";

export const CODE = {
  "package.json": '{"name": "shop"}',
  "packages/api/package.json": '{"name": "@shop/api"}',
  "packages/api/src/orders.ts":
    "export function placeOrder(cartTotal) { return withRetry(orderQueue); }",
  "packages/web/package.json": '{"name": "@shop/web"}',
  "packages/web/src/cart.tsx": "export const CartBadge = () => useCartStore();",
  "db/001.sql": "",
  "tools/report.sql": "",
  "docs/api.md": "Answer with problem details, never with a bare string.\n",
};

/** Prose that names nothing, and is like no other. */
export const prose = (word, count = 4) =>
  Array.from(
    { length: count },
    (_, i) => `Keep to the ${word} habit number ${i} whatever the hurry may be.\n`,
  ).join("");

export const read = (root, path) => readFileSync(join(root, path), "utf8");

export const shop = (guide, more = {}) => repo({ ...CODE, "AGENTS.md": guide, ...more });

/** Runs split, and names each move in a line. */
export async function split(root, options = {}) {
  const result = await (await open(root)).split({ agents: ["claude", "codex"], ...options });
  const moves = result.moves.toSorted((a, b) => a.line - b.line);
  return { ...result, did: moves.map(({ heading, to }) => `${heading} → ${relative(root, to)}`) };
}
