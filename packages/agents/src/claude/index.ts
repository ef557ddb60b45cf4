import type { Agent } from "../engine/agent.ts";
import { becomeSubagent } from "./as-subagent.ts";
import { launch, omitLaunch } from "./launch.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { older } from "./older.ts";
import { projectSettings } from "./project-settings.ts";
import { onRead } from "./read.ts";
import { matcher, ruleOf } from "./rules.ts";
import { openSession, switchedOffBy } from "./session.ts";
import { sharing } from "./sharing.ts";

const BARE_MODES = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];
const OFF_SWITCHES = ["CLAUDE_CODE_DISABLE_CLAUDE_MDS", ...BARE_MODES];

export const claude: Agent = {
  ...manifest,
  older,
  logs: async () => (await import("./log.ts")).format,
  sharing,
  settings: projectSettings,
  rules: { read: ruleOf, matcher },
  start(run) {
    const session = openSession(run);
    const off = switchedOffBy(run, session.setup, OFF_SWITCHES);
    if (off) omitLaunch(session, off);
    else launch(session);
    const { subagent } = run.options;
    const lists = (run.wantsLists || subagent) && !switchedOffBy(run, session.setup, BARE_MODES);
    const listOnRead = lists ? listAll(session) : undefined;
    const hasSkills = !subagent || becomeSubagent(run, subagent);
    return (read) => {
      if (!off) onRead(session, read);
      else
        run.omit({
          path: read.path,
          ...off,
          cause: "read-refused",
          reason: `loads nothing: loading ${off.reason}`,
        });
      if (hasSkills) listOnRead?.(read);
    };
  },
};
