import type { Search as Data } from "../../src/views/types.ts";
import { isReport, useData, useSettled } from "../data.ts";
import { count, visible } from "../format.ts";
import { Warnings } from "../ui/findings.tsx";
import {
  Await,
  Empty,
  FileLink,
  Filter,
  Heading,
  hrefToFile,
  keyed,
  Path,
  type ViewProps,
} from "../ui/parts.tsx";
import { VerdictCard } from "../ui/verdict.tsx";

/** Fewer letters than this are in nearly every file. */
const MIN_LETTERS = 3;
/** More would not fit in a request, and find nothing more. */
const MAX_LETTERS = 1000;

type Match = Data["matches"][number];

/** The places in one file that all agents treat alike are shown together. */
function grouped(matches: readonly Match[]): (Match & { all: Match[] })[] {
  const groups = new Map<string, Match & { all: Match[] }>();
  for (const match of matches) {
    const key = JSON.stringify([match.path, match.verdicts]);
    if (!groups.get(key)?.all.push(match)) groups.set(key, { ...match, all: [match] });
  }
  return [...groups.values()];
}

const Excerpt = (match: Match) => (
  <li>
    <a class="line-link" href={hrefToFile(match)}>
      {match.line}
    </a>{" "}
    <code>{visible(match.excerpt)}</code>
  </li>
);

function Matches(props: ViewProps & { text: string }) {
  const search = useData("search", { text: props.text, from: props.folder });
  return (
    <Await on={search}>
      {({ matches, total, findings }) => (
        <>
          <Warnings of={findings} />
          {total === 0 && (
            <Empty icon="search" title="No file holds those words">
              They must stand together, in this order. Case and line breaks do not matter.
            </Empty>
          )}
          {total > matches.length && (
            <p class="muted">
              The first {count(matches.length)} of {count(total)} places.
            </p>
          )}
          {keyed(grouped(matches), ({ path }) => path).map(
            ([key, { path, line, all, verdicts, wholeFrom }]) => (
              <section class="stack match" key={key}>
                <h2 class="section">
                  <FileLink path={path} line={line} />
                </h2>
                <ul class="excerpts">{all.map(Excerpt)}</ul>
                {wholeFrom && (
                  <p class="muted">
                    The whole file, when an agent starts in <Path path={wholeFrom} />
                  </p>
                )}
                {verdicts.length === 0 && (
                  <p class="muted">This report has no verdict on this file.</p>
                )}
                <div class="verdicts">
                  {verdicts.map((verdict) => (
                    <VerdictCard
                      key={verdict.agent}
                      {...props}
                      folder={wholeFrom ?? props.folder}
                      verdict={verdict}
                      whole={wholeFrom && path}
                      ofLines={!wholeFrom}
                    />
                  ))}
                </div>
              </section>
            ),
          )}
        </>
      )}
    </Await>
  );
}

export function Search(props: ViewProps) {
  const letters = [...useSettled(props.route.q ?? "").trim()];
  const text = letters.slice(0, MAX_LETTERS).join("");
  // A word of Chinese or Japanese may be a single letter.
  const isEnough = letters.length >= MIN_LETTERS || /[\p{sc=Han}\p{sc=Hangul}]/u.test(text);
  return (
    <div class="view">
      <Heading
        title="Search"
        about={`Find a sentence, and see which agents get ${isReport ? "its file" : "it in the start folder"}.`}
      />
      <Filter route={props.route} label="Words from an instruction" />
      {isReport && (
        <p class="muted">
          A report searches the agents' files and their imports, and judges each file as a whole. To
          learn whether these very lines are cut or left out, run <code>lorewalk why --text</code>{" "}
          or <code>lorewalk serve</code>.
        </p>
      )}
      {text && !isEnough && <p class="muted hint">Type at least {MIN_LETTERS} letters.</p>}
      {letters.length > MAX_LETTERS && (
        <p class="muted hint">Only the first {count(MAX_LETTERS)} characters are searched for.</p>
      )}
      {isEnough && <Matches {...props} text={text} />}
    </div>
  );
}
