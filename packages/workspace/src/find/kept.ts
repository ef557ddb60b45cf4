import { keptWalk } from "../kept-walk.ts";
import type { Session } from "../session.ts";
import { scan } from "./scan.ts";
import type { ScanResult } from "./types.ts";

/** The files whose loading is modelled. In a server, a pool would take the core that answers other requests. */
export const keptScan = (session: Session): Promise<ScanResult> =>
  keptWalk(session, "scan", async () => {
    const found = await scan(session, { strategy: "sync" });
    return { ...found, files: found.files.filter(({ modelled }) => modelled !== false) };
  });
