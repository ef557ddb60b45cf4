import { findModule } from "../actions/module.ts";
import { isEnabled, isModule, textOf } from "../hook.ts";
import { locate } from "../run/template.ts";
import type { Hook } from "../types.ts";
import type { IsSharedText } from "./shared-text.ts";

/** One thing that a hook does only when its file is allowed. */
export interface Grant {
  kind: "script" | "inline-script" | "module" | "write" | "inject";
  /** The path or the script, as written. */
  text: string;
  line: number;
}

export function grantsOf(hook: Hook, workspaceRoot: string, isSharedText: IsSharedText): Grant[] {
  if (!isEnabled(hook)) return [];
  const grant = (kind: Grant["kind"], text: string | undefined): Grant[] =>
    text ? [{ kind, text, line: hook._line }] : [];
  const filter = grant("module", hook.match?.custom);
  const target = textOf(hook.target);
  switch (hook.action) {
    case "exec_script":
      return [
        ...filter,
        ...(target ? grant("script", target) : grant("inline-script", hook.script)),
      ];
    case "log":
    case "summarize_and_log":
      return [...filter, ...grant("write", target)];
    case "inject_context": {
      const route = textOf(hook.source) ?? target;
      const path = route && locate(route, hook, workspaceRoot);
      const isFree = !path || isSharedText(path);
      return isFree ? filter : [...filter, ...grant("inject", route)];
    }
    default: {
      const exists = isModule(hook) && findModule(hook.action, hook, workspaceRoot);
      return exists ? [...filter, ...grant("module", hook.action)] : filter;
    }
  }
}
