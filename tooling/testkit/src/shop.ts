/* A small monorepo, for tests of where a text belongs. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repo, type TreeSpec } from "./tree.ts";

const CODE = {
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
export const prose = (word: string, count = 4): string =>
  Array.from(
    { length: count },
    (_, i) => `Keep to the ${word} habit number ${i} whatever the hurry may be.\n`,
  ).join("");

export const read = (root: string, path: string): string => readFileSync(join(root, path), "utf8");

export const shop = (guide: TreeSpec[string], more: TreeSpec = {}): string =>
  repo({ ...CODE, "AGENTS.md": guide, ...more });
