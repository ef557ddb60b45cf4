import type { ProjectSettings } from "../engine/settings.ts";
import { respelled, type Unused, unusedKey } from "../engine/unused.ts";

export function unusedConfig({ value }: ProjectSettings): Unused[] {
  return Object.keys(value).flatMap((key) => {
    const right = respelled(key, ["instructions"]);
    return right ? unusedKey([key], "is not a setting", `Write "${right}".`) : [];
  });
}
