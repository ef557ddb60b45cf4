import { foldersTo, parentOf } from "../../src/views/shared.ts";
import type { Exploration, LeftOut, Limit, Piece } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { count, percent, plural, sum } from "../format.ts";
import { go } from "../route.ts";
import { Findings } from "../ui/findings.tsx";
import { AgentChoice, Await, Empty, Path, Some, type ViewProps } from "../ui/parts.tsx";
import { Picker } from "./picker.tsx";
import { colourOf, LeftOutCard, PieceCard } from "./pieces.tsx";

const OPEN_AT_FIRST = 5;
const SHORT_TOKENS = 1000;

function show(index: number): void {
  const card = document.getElementById(`piece-${index}`) as HTMLDetailsElement | null;
  if (!card) return;
  card.open = true;
  card.querySelector("summary")?.focus();
  card.scrollIntoView({ block: "start" });
}

function TokenBar({ pieces }: { pieces: Piece[] }) {
  const segments = pieces.flatMap(({ path, tokens, cut }, index) => [
    { index, path, tokens, lost: false },
    ...(cut ? [{ index, path, tokens: cut.tokens, lost: true }] : []),
  ]);
  const total = sum(segments, ({ tokens }) => tokens);
  return (
    <div class={segments.length > 60 ? "token-bar dense" : "token-bar"}>
      {segments.map(({ index, path, tokens, lost }) => {
        const label = `${path}: ${plural(tokens, "token")}${lost ? " cut" : ""}`;
        return (
          <button
            type="button"
            class={lost ? "lost" : ""}
            tabIndex={-1}
            title={label}
            aria-label={label}
            style={{ flexGrow: tokens, backgroundColor: lost ? undefined : colourOf(index) }}
            onClick={() => show(index)}
          >
            {tokens / total > 0.12 ? (
              <Path path={lost ? "cut" : path} />
            ) : (
              tokens / total > 0.03 && !lost && index + 1
            )}
          </button>
        );
      })}
    </div>
  );
}

const Gauge = ({ limit: { name, description, used, limit, unit } }: { limit: Limit }) => (
  <div class={used > limit ? "gauge over" : "gauge"} title={description}>
    <code>{name}</code>
    <span class="track">
      <span style={{ width: percent(used / limit) }} />
    </span>
    <span>
      {count(used)} of {count(limit)} {unit}
    </span>
  </div>
);

function Totals({ pieces, leftOut, limits }: Exploration) {
  const figures = [
    [sum(pieces, (piece) => (piece.onRead ? 0 : piece.tokens)), "tokens at launch", ""],
    [sum(pieces, (piece) => (piece.onRead ? piece.tokens : 0)), "more on reading", ""],
    [pieces.length, pieces.length === 1 ? "file" : "files", ""],
    [sum(pieces, ({ cut }) => cut?.tokens ?? 0), "tokens cut", "bad"],
    [leftOut.filter(({ waiting }) => !waiting).length, "left out", ""],
  ] as const;
  return (
    <section class="card totals" aria-label="Totals">
      <div class="figures">
        {figures
          .filter(([value], i) => value > 0 || i === 0)
          .map(([value, label, tone]) => (
            <p key={label} class={tone}>
              <strong>{count(value)}</strong> {label}
            </p>
          ))}
      </div>
      <TokenBar pieces={pieces} />
      {limits
        .filter(({ used, limit }) => used * 20 > limit)
        .map((limit) => (
          <Gauge key={limit.name} limit={limit} />
        ))}
    </section>
  );
}

function LeftOutList({ title, items }: { title: string; items: LeftOut[] }) {
  if (items.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2 class="section">{title}</h2>
      <Some of={items} step={30}>
        {(shown) =>
          shown.map((item, i) => (
            <LeftOutCard
              key={`${item.path} ${i}`}
              item={item}
              open={!item.waiting && i < OPEN_AT_FIRST}
            />
          ))
        }
      </Some>
    </section>
  );
}

function Loads({ data, agentName }: { data: Exploration; agentName: string }) {
  const { pieces, leftOut } = data;
  const isCut = pieces.some(({ cut }) => cut);
  // A long text that is open would push the rest of the order out of sight.
  const isShort = sum(pieces, ({ tokens }) => tokens) < SHORT_TOKENS;
  const opened = isShort || pieces.length === 1 ? OPEN_AT_FIRST : 0;
  return (
    <>
      {pieces.length === 0 ? (
        <Empty icon="file" title={`${agentName} gets no instructions here`}>
          Choose another agent or folder. Coverage shows which files each agent reads.
        </Empty>
      ) : (
        <>
          <Totals {...data} />
          <section class="stack" aria-label="In load order">
            <h2 class="section spread">
              In load order <span>Tokens, estimated</span>
            </h2>
            <Some of={pieces} step={100}>
              {(shown) =>
                shown.map((piece, i) => (
                  <PieceCard
                    key={`${piece.path} ${i} ${isCut} ${opened}`}
                    piece={piece}
                    index={i}
                    open={isCut ? piece.cut !== undefined : i < opened}
                  />
                ))
              }
            </Some>
          </section>
        </>
      )}
      <LeftOutList title="Left out" items={leftOut.filter(({ waiting }) => !waiting)} />
      <LeftOutList title="Not loaded yet" items={leftOut.filter(({ waiting }) => waiting)} />
      <Findings findings={data.findings} />
    </>
  );
}

function StartFolder({ read, from }: { read: string; from: string }) {
  return (
    <select
      aria-label="Start folder"
      value={from}
      onChange={(event) => go({ from: event.currentTarget.value })}
    >
      {[...new Set([from, ...foldersTo(parentOf(read))])].sort().map((folder) => (
        <option key={folder} value={folder}>
          {folder === "." ? "(root)" : folder}
        </option>
      ))}
    </select>
  );
}

export function Explorer(props: ViewProps) {
  const { route, overview, agent } = props;
  const { path = overview.start, from = overview.start } = route;
  const explored = useData("explore", { path, agent: agent.id, from });
  const read = explored.data?.read;
  return (
    <div class="explorer">
      <Picker {...props} />
      <div class="view">
        <header class="heading">
          <div>
            <h1>
              <Path path={path === "." ? overview.name : path} />
            </h1>
            <p>
              What {agent.name}{" "}
              {agent.evidence === "recorded" ? agent.version : "(by its documentation)"} is told
              when it starts{" "}
              {read ? (
                <>
                  in <StartFolder read={read} from={from} /> and reads this file.
                </>
              ) : (
                "in this folder."
              )}
            </p>
          </div>
          <AgentChoice {...props} />
        </header>
        <Await on={explored}>{(data) => <Loads data={data} agentName={agent.name} />}</Await>
      </div>
    </div>
  );
}
