import { expect, test } from "vitest";
import { mergeSettings } from "../src/index.ts";

const merge = (...layers: Record<string, unknown>[]) =>
  mergeSettings(layers.map((settings, i) => ({ origin: "abc".charAt(i), settings })));

test("a scalar takes the strongest layer, and says what it overrode", () => {
  expect(merge({ model: "x" }, { model: "y" }, { other: null })).toEqual({
    settings: { model: "y", other: null },
    origins: { "/model": "b", "/other": "c" },
    overridden: [{ pointer: "/model", value: "x", origin: "a", by: "b" }],
  });
});

test("arrays join without duplicates, whatever the order of an item's keys", () => {
  const { settings, origins } = merge(
    { list: [1, { x: 1, y: 2 }] },
    { list: [{ y: 2, x: 1 }, "1"] },
  );
  expect(settings).toEqual({ list: [1, { x: 1, y: 2 }, "1"] });
  expect(origins).toEqual({ "/list/0": "a", "/list/1": "a", "/list/2": "b" });
});

test("objects merge deeply, and pointers escape their keys", () => {
  const { settings, origins } = merge(
    { env: { "a/b": 1, deep: { x: 1 } } },
    { env: { "c~": 2, deep: { y: [] } } },
  );
  expect(settings).toEqual({ env: { "a/b": 1, "c~": 2, deep: { x: 1, y: [] } } });
  expect(origins).toEqual({
    "/env/a~1b": "a",
    "/env/c~0": "b",
    "/env/deep/x": "a",
    "/env/deep/y": "b",
  });
});

test("a change of kind replaces everything below it", () => {
  const { settings, origins, overridden } = merge(
    { key: { x: 1 } },
    { key: false },
    { key: { y: 2 } },
  );
  expect(settings).toEqual({ key: { y: 2 } });
  expect(origins).toEqual({ "/key/y": "c" });
  expect(overridden.map(({ origin }) => origin)).toEqual(["a", "b"]);
});

test("__proto__ is only a key", () => {
  const { settings, origins } = merge(
    JSON.parse('{"__proto__":{"x":1}}'),
    JSON.parse('{"__proto__":{"y":2}}'),
  );
  expect(JSON.stringify(settings)).toBe('{"__proto__":{"x":1,"y":2}}');
  expect(origins["/__proto__/y"]).toBe("b");
  expect({}).not.toHaveProperty("x");
});

test("the result shares nothing with the layers", () => {
  const layer = { list: [{ x: 1 }] };
  expect((merge(layer).settings.list as unknown[])[0]).not.toBe(layer.list[0]);
});
