/** Whether teammates who clone the repository get a guard too. */
import { isAbsolute } from "node:path";
import { isInside, once, relativePosix } from "@lorewalk/core/internal";
import { openCheckout } from "@lorewalk/source/internal";
import type { Host } from "../host.ts";
import type { Installed } from "../settings/installed.ts";
import { shortPath } from "./connection.ts";

/** Each gives the reason why they do not. Outside git there are no teammates. */
export interface Sharing {
  ofFile(path: string): string | undefined;
  ofConnection(installed: readonly Installed[]): string | undefined;
}

export function sharingOf(host: Host): Sharing {
  const { source, repository, root, env } = host;
  const tracked = once(() => openCheckout(source, root, repository, { env }).tracked());
  const ofFile = (path: string): string | undefined =>
    !tracked() || (isInside(path, root) && tracked()?.has(relativePosix(root, path)))
      ? undefined
      : `Teammates do not get this: git does not track ${shortPath(host, path)}.`;
  const reasonOf = ({ file, words }: Installed): string | undefined => {
    if (!tracked()) return undefined;
    if (file.scope !== "project") {
      return `Teammates do not get this: ${shortPath(host, file.path)} is only yours. Install with --scope project --command lorewalk, and commit that.`;
    }
    if (!words.some((word) => isAbsolute(word))) return ofFile(file.path);
    return "Teammates do not get this: its hooks start lorewalk by a path of this machine. Install with --command lorewalk.";
  };
  return {
    ofFile,
    ofConnection: (installed) =>
      installed.every(reasonOf) ? installed.map(reasonOf)[0] : undefined,
  };
}
