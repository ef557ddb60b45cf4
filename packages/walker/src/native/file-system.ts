import { readFileSync, statfsSync } from "node:fs";
import { prefixOf } from "../paths.ts";

const EXT4_MAGIC = 0xef53;

/** Whether the real folder and all that is mounted below it are on ext4. */
export function isAllOnExt4(folder: string): boolean {
  try {
    if (statfsSync(folder).type !== EXT4_MAGIC) return false;
    const inOctal = (char: string): string =>
      `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`;
    const below = prefixOf(folder).replace(/[ \t\n\\]/g, inOctal);
    return readFileSync("/proc/self/mounts", "utf8")
      .split("\n")
      .map((line) => line.split(" "))
      .every(([, point, type]) => type === "ext4" || !point?.startsWith(below));
  } catch {
    return false;
  }
}
