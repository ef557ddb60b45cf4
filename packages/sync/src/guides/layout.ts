import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { overlaySource, type Source } from "@lorewalk/source";
import { contentOf, type Edit } from "../stages.ts";
import type { Tree } from "../tree.ts";

/** The overlay on a tree that a search changes step by step. */
export class Layout {
  /** Each path that was put, in order, with the nearest folder above it that the tree has. */
  readonly log: { path: string; folder: string }[] = [];
  readonly #tree: Tree;
  readonly #overlay = new Map<string, ReturnType<typeof contentOf>>();
  readonly #steps = createHash("sha256");
  #name: string | undefined;
  #source: Source | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** With no `edit`, the path is as the tree has it. */
  put(path: string, edit: Edit | undefined): void {
    if (edit) this.#overlay.set(path, contentOf(edit));
    else this.#overlay.delete(path);
    this.log.push({ path, folder: this.#tree.nearestEntry(dirname(path)) });
    this.#steps.update(JSON.stringify([path, edit && [edit.target, edit.text]]));
    this.#name = undefined;
    this.#source = undefined;
  }

  /** The same in two searches that have taken the same steps. */
  get name(): string {
    this.#name ??= this.#steps.copy().digest("base64");
    return this.#name;
  }

  get source(): Source {
    this.#source ??= overlaySource(this.#tree.source, new Map(this.#overlay));
    return this.#source;
  }
}
