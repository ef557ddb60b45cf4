import { go, type Route } from "../route.ts";
import { Choice, Filter } from "./parts.tsx";

/** Named subsets of a list. The one with the empty name is the default. */
export type Kinds<T> = Record<string, [label: string, holds: (item: T) => boolean]>;

export const ofKind = <T,>(
  items: readonly T[] | undefined,
  kinds: Kinds<T>,
  { only = "" }: Route,
): T[] => {
  const [, holds] = (Object.hasOwn(kinds, only) ? kinds[only] : kinds[""]) ?? [];
  return items?.filter((item) => holds?.(item)) ?? [];
};

/** A search box, and a choice among the kinds of what it found. */
export function KindTools<T>(props: {
  route: Route;
  label: string;
  kinds: Kinds<T>;
  found: readonly T[] | undefined;
}) {
  const { route, label, kinds, found } = props;
  const options = Object.entries(kinds).map(([value, [label, holds]]) => ({
    value,
    label,
    total: found?.filter(holds).length,
  }));
  return (
    <div class="tools">
      <Filter route={route} label={label} />
      <Choice
        label="Show"
        value={route.only ?? ""}
        options={options}
        onChoose={(only) => go({ only })}
      />
    </div>
  );
}
