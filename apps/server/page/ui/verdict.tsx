import type { Why } from "../../src/views/types.ts";
import { visible } from "../format.ts";
import { hrefTo } from "../route.ts";
import { FileLink, ReachBadge, reachName, type ViewProps } from "./parts.tsx";

/** `whole` is the file's path, if the verdict is on all of it. */
export function VerdictCard(
  props: ViewProps & { verdict: Why["verdicts"][number]; whole?: string; ofLines?: boolean },
) {
  const { overview, agent, folder, verdict } = props;
  const { agent: id, reach, isOnRequest, reason, remedy, places } = verdict;
  const file = overview.files.find(({ path }) => path === props.whole);
  return (
    <div class={id === agent.id ? "card verdict chosen" : "card verdict"}>
      <div class="spread">
        <h3>
          <a href={hrefTo({ view: "explorer", agent: id, path: folder, from: "" })}>
            {overview.agents.find((known) => known.id === id)?.name}
          </a>
        </h3>
        <ReachBadge
          reach={reach}
          name={props.ofLines && isOnRequest ? "Only on request" : reachName(reach, file)}
        />
      </div>
      <p>{visible(reason)}</p>
      {remedy && <p class="muted">{visible(remedy)}</p>}
      {places.map((place) => (
        <FileLink {...place} />
      ))}
    </div>
  );
}
