import { type Deferred, inherit, type Task } from "../findings.ts";
import { type Scope, scopesNotIn } from "../ignore/scope.ts";

/** Deferred visits for JSON. Many share a scope, so each scope stands once, after its parent. */
export interface StoredTasks {
  scopes: (Omit<Scope, "parent"> & { parent: number })[];
  tasks: { task: Task; scope: number; link: boolean }[];
}

export function storeTasks(deferred: readonly Deferred[]): StoredTasks {
  const scopes: StoredTasks["scopes"] = [];
  const indexes = new Map<Scope | undefined, number>([[undefined, -1]]);
  const tasks = deferred.map(({ task, link }) => {
    for (const scope of scopesNotIn(indexes, task.scope)) {
      indexes.set(scope, scopes.length);
      scopes.push({ ...scope, parent: indexes.get(scope.parent) as number });
    }
    const scope = indexes.get(task.scope) as number;
    return { task: inherit(task, undefined, task.ignored), scope, link };
  });
  return { scopes, tasks };
}

export function restoreTasks(stored: StoredTasks): Deferred[] {
  const scopes: Scope[] = [];
  for (const { base, text, ignoreCase, parent } of stored.scopes) {
    scopes.push({ base, text, ignoreCase, parent: scopes[parent] });
  }
  return stored.tasks.map(({ task, scope, link }) => ({
    task: inherit(task, scopes[scope], task.ignored),
    link,
  }));
}
