import type { Summary } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { count, percent, placeText, plural, visible } from "../format.ts";
import { hrefTo } from "../route.ts";
import { Findings } from "../ui/findings.tsx";
import { Await, Empty, Heading, keyed, Path, type ViewProps } from "../ui/parts.tsx";

const SHOWN = 5;

function Agents({ agents, start }: Pick<Summary, "agents"> & { start: string }) {
  const most = Math.max(
    1,
    ...agents.map(({ launchTokens, listedTokens }) => launchTokens + listedTokens),
  );
  return (
    <section class="agents" aria-label="Agents in use">
      {agents.map(({ agent, name, launchTokens, listedTokens, unknown, costliest, cutIn }) => (
        <a
          key={agent}
          class="card padded stack"
          href={hrefTo({ view: "explorer", agent, path: start, from: "" })}
        >
          <h2>{name}</h2>
          <p class="muted">
            <strong>{count(launchTokens)}</strong> tokens of instructions at launch
            {listedTokens + unknown > 0 &&
              `, and ${count(listedTokens)}${unknown > 0 ? "+" : ""} for skills and the like`}
          </p>
          <span class="bar">
            <span class="kept" style={{ width: percent(launchTokens / most) }} />
            <span class="offers" style={{ width: percent(listedTokens / most) }} />
          </span>
          {costliest && (
            <p class="muted">
              Most: {count(costliest.launchTokens)}, when started in{" "}
              <Path path={costliest.directory} />
            </p>
          )}
          {cutIn > 0 && <p class="bad">Text is cut in {plural(cutIn, "folder")}</p>}
        </a>
      ))}
    </section>
  );
}

function Problems({ counts, files, problems, accepted }: Summary) {
  const found =
    (["error", "warning"] as const)
      .filter((severity) => counts[severity] > 0)
      .map((severity) => plural(counts[severity], severity))
      .join(" and ") || "No problems";
  const firsts = problems.slice(0, SHOWN).map((one) => ({
    ...one,
    hint: one.count > 1 ? `And ${count(one.count - 1)} more like it.` : one.hint,
  }));
  return (
    <section class="stack" aria-label="Problems">
      <h2 class="section spread">
        {found} in {plural(files, "file")}
        {accepted > 0 && `, besides ${count(accepted)} in the baseline`}
        <a href={hrefTo({ view: "problems" })}>All findings</a>
      </h2>
      <Findings findings={firsts} />
    </section>
  );
}

function Runs({ audit: { runs, risks, unknown }, unmodelled, withoutHistory }: Summary) {
  const unchecked = [
    ...unmodelled.map(({ name, files }) => `what ${name} loads (${plural(files, "file")})`),
    ...(unknown > 0 ? [`${plural(unknown, "unknown file")} where agents run things`] : []),
    ...(withoutHistory ? [`git's history (${withoutHistory.reason})`] : []),
  ];
  return (
    <section class="stack" aria-label="What runs">
      <h2 class="section spread">
        What runs <a href={hrefTo({ view: "audit" })}>Every item</a>
      </h2>
      <div class="card padded stack">
        <p>{runs.map(({ label, count }) => plural(count, label)).join(", ") || "Nothing"}</p>
        {keyed(risks.slice(0, SHOWN), placeText).map(([key, { message, ...place }]) => (
          <p key={key} class="bad">
            <Path {...place} /> {visible(message)}.
          </p>
        ))}
        {unchecked.length > 0 && <p class="muted">Not checked: {visible(unchecked.join("; "))}.</p>}
      </div>
    </section>
  );
}

const Next = ({ next }: Summary) =>
  next.length > 0 && (
    <section class="stack" aria-label="Next">
      <h2 class="section">Next, in order of gain</h2>
      <ul class="card findings bare">
        {next.map(({ command, reason }) => (
          <li key={command}>
            <code>{command}</code> <span class="muted">{visible(reason)}</span>
          </li>
        ))}
      </ul>
    </section>
  );

export function Overview({ overview }: ViewProps) {
  const status = useData("status", {});
  return (
    <div class="view">
      <Heading
        title="Overview"
        about={`What lorewalk status says of ${visible(overview.name)}, for every agent in use.`}
      />
      <Await on={status}>
        {(data) =>
          data.files === 0 ? (
            <Empty icon="file" title="No agent's files were found">
              Add an AGENTS.md or a CLAUDE.md, and it appears here.
            </Empty>
          ) : (
            <>
              <Agents agents={data.agents} start={overview.start} />
              <div class="halves">
                <Next {...data} />
                <Runs {...data} />
              </div>
              <Problems {...data} />
            </>
          )
        }
      </Await>
    </div>
  );
}
