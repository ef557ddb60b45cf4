import type { Split as Data } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { count, matcher, percent, placeText, sum, visible } from "../format.ts";
import { Warnings } from "../ui/findings.tsx";
import { Fold } from "../ui/fold.tsx";
import { Await, Empty, FileLink, Path, Some, type ViewProps } from "../ui/parts.tsx";

type Passage = Data["places"][number]["moves"][number] | Data["suggestions"][number];

/** The first hue is for what stays, and the last is grey. */
const hueOf = (place: number): string => `var(--hue-${1 + (place % 6)})`;

function Picture({
  places,
  own,
  name,
}: Pick<Data, "places"> & { own: Data["agents"][number]; name: string }) {
  const { before, after, pointers } = own;
  const scale = Math.max(before, after, 1);
  const part = Math.max(0, before - after) / scale / sum(places, ({ tokens }) => tokens);
  const stays = <span class="kept" style={{ width: percent(Math.min(before, after) / scale) }} />;
  return (
    <section class="card padded split-picture" aria-label="Before and after">
      <span>Now</span>
      <strong class="number">{count(before)}</strong>
      <span class="bar">
        {stays}
        {places.map(({ path, tokens }, i) => (
          <span
            key={path}
            title={visible(path)}
            style={{ width: percent(tokens * part), background: hueOf(i) }}
          />
        ))}
      </span>
      <span>After</span>
      <strong class="number">{count(after)}</strong>
      <span class="bar">
        <span class="kept" style={{ width: percent(after / scale) }} />
      </span>
      <p class="muted">
        Tokens that {name} loads at the root.{" "}
        {pointers > 0 &&
          `That includes a one-line pointer to each file that it would not load unasked. `}
        To make the moves, run <code>lorewalk split --write</code>.
      </p>
    </section>
  );
}

const passageOf = ({ heading, tokens, ...rest }: Passage) => (
  <li key={placeText(rest) + ("reason" in rest ? rest.reason : "")}>
    <div class="spread">
      <span>
        <FileLink path={rest.path} line={rest.line} /> {visible(heading)}
      </span>
      <span class="number muted">{count(tokens)}</span>
    </div>
    <p class="muted">
      {visible("reason" in rest ? rest.reason : `Names ${rest.evidence.slice(0, 5).join(", ")}`)}
    </p>
  </li>
);

function Proposal({ data, route, agent }: ViewProps & { data: Data }) {
  const { places, findings } = data;
  const matches = matcher(route.q);
  const isWanted = (one: Passage, more = ""): boolean =>
    matches(`${placeText(one)} ${one.heading} ${more}`);
  const own = data.agents.find((one) => one.agent === agent.id);
  const suggestions = data.suggestions.filter((one) => isWanted(one));
  return (
    <>
      <Warnings of={findings} />
      {places.length === 0 && (
        <Empty icon="info" title="There is nothing to move">
          No passage of the root's instructions is clearly about one part of the repository.
        </Empty>
      )}
      {places.length > 0 && !own && (
        <p class="card padded">The repository does not use {agent.name}.</p>
      )}
      {places.length > 0 && own && <Picture places={places} own={own} name={agent.name} />}
      {places.map(({ path, tokens, moves: all }, i) => {
        const moves = all.filter((one) => isWanted(one, path));
        const summary = (
          <span class="split-place">
            <span class="swatch" style={{ background: hueOf(i) }} />
            <Path path={path} />
            <span class="number muted">{count(tokens)} tokens</span>
          </span>
        );
        return (
          moves.length > 0 && (
            <Fold key={path} open={places.length <= 3} summary={summary}>
              <ul class="findings bare">{moves.map(passageOf)}</ul>
            </Fold>
          )
        );
      })}
      {suggestions.length > 0 && (
        <section class="stack" aria-label="Suggestions">
          <h2 class="section">Left for you to decide: {count(suggestions.length)}</h2>
          <Some of={suggestions} step={20}>
            {(shown) => <ul class="card findings bare">{shown.map(passageOf)}</ul>}
          </Some>
        </section>
      )}
    </>
  );
}

/** What `split` proposes, as a picture of the launch before and after. */
export function Split(props: ViewProps) {
  return <Await on={useData("split", {})}>{(data) => <Proposal {...props} data={data} />}</Await>;
}
