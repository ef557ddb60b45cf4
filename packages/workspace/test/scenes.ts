import { join, relative } from "node:path";
import { logged } from "@lorewalk-dev/testkit";
import { openWorkspace } from "../src/index.ts";

/** Recorded logs, and the workspace's answers about them. */
export function scenes(...args: Parameters<typeof logged>) {
  const made = logged(...args);
  const { top, root, home, now } = made;
  const open = () =>
    openWorkspace(root, { home, now, env: { LOREWALK_SYSTEM_DIR: join(top, "etc") } });
  /** With paths from the root. No answer may hold a word of the conversation. */
  const short = (result: unknown) => {
    const text = JSON.stringify(result, (_, value) =>
      typeof value === "string" && value.startsWith(top) ? relative(root, value) || "." : value,
    );
    if (text.includes("SECRET")) throw new Error(`The conversation leaks: ${text}`);
    return JSON.parse(text);
  };
  return {
    ...made,
    sessions: async (options = {}) => short(await (await open()).sessions(options)),
    async why(asked: string | { text: string }, options = {}) {
      const [workspace, more] = [await open(), { session: "last", ...options }];
      if (typeof asked !== "string")
        return short(await workspace.whyText({ ...asked, ...more })).matches[0].verdicts[0];
      const [file = "", line] = asked.split(":");
      const { verdicts } = short(
        await workspace.why({ file, line: Number(line) || undefined, ...more }),
      );
      if (verdicts.length !== 1) throw new Error("A session has one verdict.");
      return verdicts[0];
    },
  };
}
