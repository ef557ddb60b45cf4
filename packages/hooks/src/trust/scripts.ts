import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { diskSource } from "@lorewalk/source";
import { commandsIn, isInterpreter, unwrapped } from "@lorewalk/syntax/shell";
import { findModule } from "../actions/module.ts";
import { isEnabled, isModule, textOf } from "../hook.ts";
import { SEPARATOR } from "../run/real-path.ts";
import { basesOf, hasPlaceholder, locate, PLACEHOLDER } from "../run/template.ts";
import type { FileToAllow, Hook } from "../types.ts";

const SCRIPT_NAME = /\.(?:(?:ba|z|k)?sh|[cm]?[jt]s|py|rb|pl|php|lua|awk|ps1|bat|cmd)$/i;

/** Whether `name` is `segment` with some values in place of its placeholders. */
function fits(segment: string, name: string): boolean {
  const fixed = segment.replace(PLACEHOLDER, "\0").split("\0");
  let at = 0;
  for (const part of fixed) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.startsWith(fixed[0] as string) && name.endsWith(fixed.at(-1) as string);
}

/** Every path that some event could make of `template`. */
function expand(template: string, hook: Hook, workspaceRoot: string): string[] {
  const segments = template.split(SEPARATOR);
  const first = segments.findIndex(hasPlaceholder);
  if (first < 0) return [locate(template, hook, workspaceRoot)];
  const source = diskSource();
  const step = (folder: string, segment: string): string[] => {
    if (!hasPlaceholder(segment)) return [join(folder, segment)];
    const names = ["", ...(source.list(folder) ?? []).map(({ name }) => name)];
    return names.filter((name) => fits(segment, name)).map((name) => join(folder, name));
  };
  const fixedPart = [...segments.slice(0, first), "."].join("/");
  let paths = basesOf(hook, workspaceRoot).map((base) => resolve(base, fixedPart));
  for (const segment of segments.slice(first)) {
    paths = [...new Set(paths.flatMap((folder) => step(folder, segment)))];
  }
  return paths;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function looksRunnable(path: string): boolean {
  if (SCRIPT_NAME.test(path)) return true;
  try {
    if (statSync(path).mode & 0o111) return true;
    const head = Buffer.alloc(2);
    const descriptor = openSync(path, "r");
    readSync(descriptor, head);
    closeSync(descriptor);
    return head.toString() === "#!";
  } catch {
    return false;
  }
}

/**
 * The programs that an inline script names. The data that it reads and writes may change. The script
 * may be in any language, so each of its words counts if that is a file that looks like a program.
 */
function namedInline(script: string, hook: Hook, workspaceRoot: string): string[] {
  const text = script.replace(/"?\$\{?HOOK_DIR\}?"?\//g, "./");
  const bare = text.match(/[^\s"'`;&|<>()=]+/g) ?? [];
  const quoted = [...text.matchAll(/"([^"\n]+)"|'([^'\n]+)'/g)].map(([, a, b]) => a ?? b ?? "");
  const run = commandsIn(text).flatMap(({ words }) => {
    const [program, ...args] = unwrapped(words).map((word) => word.text);
    return (isInterpreter(program ?? "") && args.find((arg) => !arg.startsWith("-"))) || [];
  });
  return [...bare, ...quoted].flatMap((word) => {
    // A placeholder on its own is an argument, not every file in the folder.
    if (!/[./]/.test(word) && hasPlaceholder(word)) return [];
    const paths = hasPlaceholder(word)
      ? expand(word, hook, workspaceRoot)
      : basesOf(hook, workspaceRoot).map((base) => resolve(base, word));
    const isRun = run.includes(word);
    // The system's programs change with every update, and no commit can touch them.
    const isSystem = (path: string): boolean => /^\/(?:usr\/(?:local\/)?)?s?bin\//.test(path);
    return paths.filter(
      (path) => isFile(path) && !isSystem(path) && (isRun || looksRunnable(path)),
    );
  });
}

function scriptsOfHook(hook: Hook, workspaceRoot: string): string[] {
  const modules = [hook.match?.custom, isModule(hook) ? hook.action : undefined];
  const found = modules.flatMap((name) => (name && findModule(name, hook, workspaceRoot)) || []);
  if (hook.action !== "exec_script") return found;
  const target = textOf(hook.target);
  if (target) return [...found, ...expand(target, hook, workspaceRoot).filter(isFile)];
  return [...found, ...namedInline(hook.script ?? "", hook, workspaceRoot)];
}

/** The scripts and modules that a file's hooks can run, as they would be found now. */
export function scriptsOf({ hooks, workspaceRoot }: FileToAllow): string[] {
  const paths = hooks.filter(isEnabled).flatMap((hook) => scriptsOfHook(hook, workspaceRoot));
  return [...new Set(paths)].sort();
}
