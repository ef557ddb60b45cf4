import * as v from "valibot";
import { count, key } from "../config/fields.ts";

const folder = (what: string, name: string) =>
  key(
    `The folder for ${what}, inside the repository. Default: docs/lorewalk/${name}.`,
    v.pipe(v.string(), v.minLength(1)),
  );

/** This folder's keys of lorewalk.config.json. The model command is never one of them. */
export const memoryKeys = {
  memory: key(
    "The repository's memory.",
    v.strictObject({
      folders: key(
        "Where the notes go that people review.",
        v.strictObject({
          team: folder("notes added with --team", "team"),
          patterns: folder("what worked", "patterns"),
          mistakes: folder("what failed", "mistakes"),
          decisions: folder("decision records", "decisions"),
        }),
      ),
      noteBytes: key("The largest note. Default: 1 MiB.", v.pipe(count(1024), v.maxValue(2 ** 23))),
      indexLines: key("How many lines of the index are loaded. Default: 200.", count(1)),
      indexBytes: key("How many bytes of the index are loaded. Default: 25,000.", count(1)),
      recallNotes: key("How many notes one recall gives. Default: 5.", count(1)),
      recallLines: key("How many lines of a note recall gives. Default: 200.", count(2)),
      recallBytes: key("How many bytes of a note recall gives. Default: 4,096.", count(64)),
      sessionBytes: key("How many bytes recall gives to one session. Default: 61,440.", count(1)),
      versions: key("How many earlier versions of a note are kept. Default: 10.", count(1)),
      extractEveryTurns: key("How many new turns extract waits for. Default: 1.", count(1)),
      consolidateHours: key("The hours between consolidations. Default: 24.", count()),
      consolidateSessions: key("The sessions between consolidations. Default: 5.", count()),
      summaryFirstTokens: key("When a session is first summarised. Default: 30,000.", count(1)),
      summaryEveryTokens: key("The tokens between summaries. Default: 20,000.", count(1)),
      contextWindow: key("The model's context window in tokens. Default: 200,000.", count(1)),
      cleanDays: key("The age at which clean removes temporary files. Default: 7.", count(1)),
    }),
  ),
};
