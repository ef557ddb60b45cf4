import { spawnSync } from "node:child_process";

/**
 * @typedef {object} Event What GitHub says started the workflow.
 * @property {{ number: number, base: { sha: string }, head: { sha: string } }} [pull_request]
 * @property {{ base_sha: string }} [merge_group]
 * @property {string} [before]
 * @property {string} [ref]
 * @property {{ id: string }[]} [commits]
 * @property {{ default_branch?: string }} [repository]
 */

/** @param {string[]} args */
function git(...args) {
  const { status, stdout } = spawnSync("git", args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string} revision */
const has = (revision) => git("cat-file", "-e", `${revision}^{commit}`) !== undefined;

const isShallow = () => git("rev-parse", "--is-shallow-repository") === "true";

/**
 * A checkout has one commit unless it is told otherwise. A depth would cut the history of a full one.
 * @param {string} commit
 */
function fetched(commit) {
  if (!has(commit))
    git("fetch", "--no-tags", ...(isShallow() ? ["--depth=1"] : []), "origin", commit);
  return commit;
}

/**
 * Fetches these with all their history, which finding a fork takes.
 * @param {string[]} targets
 */
const fetchWhole = (...targets) =>
  git(
    "fetch",
    "--no-tags",
    ...(isShallow() ? ["--unshallow"] : []),
    "--end-of-options",
    "origin",
    ...targets,
  ) !== undefined;

/**
 * A branch, tag or commit by the name that a person gives it. If this fails, lorewalk says what to fetch.
 * @param {string} revision
 * @returns {string}
 */
function resolved(revision) {
  const [, name = "", steps = ""] = /^(.*?)([~^].*)?$/.exec(revision) ?? [];
  const head = git("rev-parse", "HEAD") ?? "HEAD";
  if (isShallow()) fetchWhole(head);
  if (has(revision)) return revision;
  const short = name.replace(/^origin\//, "");
  if (has(`origin/${short}${steps}`)) return `origin/${short}${steps}`;
  return fetchWhole(short) ? `${git("rev-parse", "FETCH_HEAD^{commit}")}${steps}` : revision;
}

/**
 * The input `base`, which may be a range.
 * @param {string} base
 */
export const namedBase = (base) =>
  base
    .split(/(\.{2,3})/)
    .map((part) => (part && !part.startsWith(".") ? resolved(part) : part))
    .join("");

/**
 * Where a push that makes a branch or a tag starts: at its fork from the default branch, or else
 * before its first commit.
 * @param {Event} event
 */
function startOfNewRef({ repository: { default_branch: trunk } = {}, ref, commits = [] }) {
  const fork = trunk && ref !== `refs/heads/${trunk}` && git("merge-base", resolved(trunk), "HEAD");
  if (fork) return fork;
  const parent = resolved(`${commits[0]?.id ?? "HEAD"}^`);
  return has(parent) ? parent : git("hash-object", "-t", "tree", "--stdin");
}

/**
 * The commit from which the checked-out change starts.
 * @param {Event} event
 * @returns {string}
 */
export function baseOf(event) {
  const { pull_request: pull, merge_group: group, before } = event;
  const commit = git("cat-file", "commit", "HEAD");
  if (commit === undefined) throw new Error("Nothing is checked out. Run actions/checkout first.");
  // A shallow clone hides a commit's parents from every other command.
  const header = commit.split("\n\n", 1).join("");
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
  if (!pull) {
    // After a forced push, GitHub may no longer have the old commit.
    const isNew = before !== undefined && !(/[^0]/.test(before) && has(fetched(before)));
    const start = isNew && startOfNewRef(event);
    if (start) return start;
    const base = group?.base_sha ?? before ?? first;
    if (!base) throw new Error("There is no earlier commit to compare with. Set the input base.");
    return fetched(base);
  }
  // By default, a pull request is checked out as a merge into its base branch.
  if (first && second === pull.head.sha) return fetched(first);
  if (git("rev-parse", "HEAD") !== pull.head.sha)
    throw new Error(
      "The pull request is not what is checked out. Run on pull_request, or set the input base.",
    );
  fetchWhole(pull.base.sha, pull.head.sha);
  return `${pull.base.sha}...HEAD`;
}
