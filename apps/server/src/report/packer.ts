import { sameItems } from "@lorewalk/core/internal";
import type { Packed } from "../views/shared.ts";

type Composed = Extract<Packed[number], unknown[]>;

/** Small enough for V8 to keep as a plain integer. */
const HASH_BITS = 0x3fffffff;

function hashOf(node: Composed): number {
  let hash = node[0].length;
  for (let i = 1; i < node.length; i++)
    hash = (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + (node[i] as number)) | 0;
  return hash & HASH_BITS;
}

/** Stores each distinct value once: a root file's text is the same in thousands of folders. */
export function createPacker(): { nodes: Packed; add(value: unknown): number } {
  const nodes: Packed = [];
  const plain = new Map<unknown, number>();
  /** By hash, or by the next number that is free. A string for a key would cost far more. */
  const composed = new Map<number, number>();

  function addPlain(value: Exclude<Packed[number], Composed>): number {
    const known = plain.get(value);
    if (known !== undefined) return known;
    plain.set(value, nodes.length);
    return nodes.push(value) - 1;
  }

  function addComposed(node: Composed): number {
    for (let slot = hashOf(node); ; slot++) {
      const known = composed.get(slot);
      if (known === undefined) {
        composed.set(slot, nodes.length);
        return nodes.push(node) - 1;
      }
      if (sameItems(nodes[known] as Composed, node)) return known;
    }
  }

  /** The node of each list of keys. Many objects share a few, so they are found key by key. */
  interface Shape {
    keys: string[];
    longer: Map<string, Shape>;
    node?: number;
  }
  const noKeys: Shape = { keys: [], longer: new Map() };

  function addObject(value: Record<string, unknown>): number {
    const node: Composed = ["map", 0];
    let shape = noKeys;
    for (const key in value) {
      if (value[key] === undefined) continue;
      node.push(add(value[key]));
      let longer = shape.longer.get(key);
      if (!longer) {
        longer = { keys: [...shape.keys, key], longer: new Map() };
        shape.longer.set(key, longer);
      }
      shape = longer;
    }
    shape.node ??= add(shape.keys);
    node[1] = shape.node;
    return addComposed(node);
  }

  function add(value: unknown): number {
    if (typeof value !== "object" || value === null) return addPlain((value ?? null) as null);
    if (!Array.isArray(value)) return addObject(value as Record<string, unknown>);
    const node: Composed = ["list"];
    for (const item of value) node.push(add(item));
    return addComposed(node);
  }
  return { nodes, add };
}
