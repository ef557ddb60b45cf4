/* Which files `grep`, `rg` and their like print from. */
import { type Arguments, argumentsOf } from "./arguments.ts";
import { type Disk, type Reach, type Use, using } from "./uses.ts";

const GREP_VALUE =
  /^-(?:[efmABCdD]|-(?:regexp|file|include|exclude(?:-dir|-from)?|max-(?:count|depth)|(?:after-|before-)?context|directories|binary-files|label|threads))$/;
const RIPGREP_VALUE =
  /^-(?:[efgtTmABCMjrEd]|-(?:regexp|file|i?glob|type(?:-not|-add)?|max-(?:count|depth|columns|filesize)|(?:after-|before-)?context|replace|sortr?|colors?|threads|encoding|engine|ignore-file|pre))$/;

/** The files of those of ripgrep's types that are not just named after their ending. */
const TYPES: Record<string, string | undefined> = {
  c: "*.{c,h}",
  config: "*.{cfg,conf,config,ini}",
  cpp: "*.{cc,h,hh,inl,?pp,?xx}",
  csharp: "*.cs",
  docker: "*Dockerfile*",
  java: "*.{java,jsp,properties}",
  js: "*.{js,jsx,cjs,mjs,vue}",
  kotlin: "*.{kt,kts}",
  make: "{*.mk,*akefile*}",
  markdown: "*.md*",
  python: "*.py*",
  ruby: "{*.rb,*.rake,*.gemspec,Gemfile,Rakefile}",
  rust: "*.rs",
  sh: "{*.*sh,*.env,*shrc,*profile}",
  toml: "{*.toml,Cargo.lock}",
  ts: "*.{ts,tsx,cts,mts}",
  typescript: "*.{ts,tsx,cts,mts}",
  yaml: "*.{yaml,yml}",
};

function dialectOf(program: string, { has }: Arguments): Reach["dialect"] {
  if (program === "fgrep" || has(/^(?:-F|--fixed-strings)$/)) return "text";
  if (/^(?:rg|egrep)$/.test(program) || has(/^(?:-[EP]|--(?:extended|perl)-regexp)$/))
    return "extended";
  // Git's is a setting.
  return /^z?grep$/.test(program) ? "basic" : undefined;
}

/** What the search looks for, unless it prints lines whatever they hold. */
function soughtBy(program: string, options: Arguments, patterns: string[]): Reach {
  const { has } = options;
  if (has(/^(?:-[fv]|--(?:files?|invert-match|passthru))$/)) return {};
  const isLine = has(/^(?:-x|--line-regexp)$/);
  return {
    patterns: patterns.flatMap((pattern) => pattern.split("\n")),
    dialect: dialectOf(program, options),
    whole: isLine ? "line" : has(/^(?:-w|--word-regexp)$/) ? "word" : undefined,
    // The others may be set to ignore case.
    keepsCase:
      (/grep$/.test(program) || has(/^(?:-s|--case-sensitive)$/)) &&
      !has(/^(?:-[iyS]|--(?:ignore|smart)-case)$/),
  };
}

/** Git takes revisions and pathspecs there. A wildcard in one also stands for `/`. */
export function pathspecUses(words: readonly string[], use: Omit<Use, "path">, disk: Disk): Use[] {
  const EXCLUDES = /^:(?:[!^]|\(exclude\))/;
  const deep = (glob: string): string => glob.replace(/(^|\/)\*(?!\*)/, "$1**/*");
  const left = words.filter((word) => EXCLUDES.test(word));
  const globs = [
    ...(use.below?.globs ?? []),
    ...left.map((word) => `!${deep(word.replace(EXCLUDES, ""))}`),
  ];
  const wanted = words.filter((word) => !EXCLUDES.test(word));
  return (wanted.length > 0 ? wanted : ["."]).map((word): Use => {
    if (/[*?]/.test(word))
      return { ...use, path: ".", below: { ...use.below, globs: [deep(word), ...globs] } };
    const path = word.replace(/^:(?:\/|\(top\))/, () => `${disk.root()}/`);
    return { ...use, path, below: { ...use.below, globs } };
  });
}

/** With `isPassedOn`, the files that it names count, for a program that gets their names. */
export function search(
  program: string,
  args: readonly string[],
  disk: Disk,
  isPassedOn = false,
): Use[] {
  const isGit = program === "git-grep";
  const isGrep = /grep$/.test(program) && !isGit;
  const options = argumentsOf(args, isGrep || isGit ? GREP_VALUE : RIPGREP_VALUE);
  const { operands, has, valuesOf } = options;
  const lists = valuesOf(/^(?:-f|--file)$/);
  const given = valuesOf(/^(?:-e|--regexp)$/);
  const patterns =
    given.length + lists.length > 0 || has(/^--files$/) ? given : operands.splice(0, 1);
  // It prints only names or counts. To ripgrep, `-L` means to follow links.
  const isQuiet =
    has(
      /^-(?:[lcq]|-(?:files(?:-with(?:out)?-match(?:es)?)?|name-only|count(?:-matches)?|quiet))$/,
    ) ||
    (program !== "rg" && has(/^-L$/));
  if (isQuiet && !isPassedOn) return operands.map(using("touch"));
  const named = [
    ...valuesOf(/^(?:-g|--i?glob|--include)$/),
    ...valuesOf(/^(?:-t|--type)$/).map(
      (type) => (Object.hasOwn(TYPES, type) && TYPES[type]) || `*.${type}*`,
    ),
  ];
  const excluded = valuesOf(/^--exclude(?:-dir)?$/).map((glob) => `!**/${glob}`);
  const below: Reach = {
    ...soughtBy(program, options, patterns),
    globs: [...named, ...excluded],
    skipsIgnored: !isGrep && !has(/^(?:-u|--no-(?:ignore\S*|index|exclude-standard))$/),
  };
  const read = lists.map(using("read"));
  if (isGit) {
    const specs = operands.filter((word) => /^:|\?/.test(word) || disk.exists(word));
    return [...read, ...pathspecUses(specs, { effect: "read", below }, disk)];
  }
  const descends =
    !isGrep ||
    has(/^(?:-[rR]|--(?:dereference-)?recursive)$/) ||
    valuesOf(/^(?:-d|--directories)$/).includes("recurse");
  const paths = operands.length > 0 || !descends ? operands : ["."];
  return [
    ...read,
    ...paths.map((path) => using("read", descends || path === "{}" ? below : undefined)(path)),
  ];
}
