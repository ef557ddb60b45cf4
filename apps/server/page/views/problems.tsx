import type { Finding } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { matcher, visible } from "../format.ts";
import { Findings, findingText } from "../ui/findings.tsx";
import { type Kinds, KindTools, ofKind } from "../ui/kinds.tsx";
import { Await, Empty, Heading, type ViewProps } from "../ui/parts.tsx";

const ORDER = ["error", "warning", "info"];

export const isProblem = ({ severity }: Finding): boolean => severity !== "info";

const KINDS: Kinds<Finding> = {
  "": ["To fix", isProblem],
  error: ["Errors", ({ severity }) => severity === "error"],
  warning: ["Warnings", ({ severity }) => severity === "warning"],
  info: ["Info", ({ severity }) => severity === "info"],
};

export function Problems({ route }: ViewProps) {
  const problems = useData("problems", {});
  const matches = matcher(route.q);
  const found = problems.data?.findings.filter((finding) => matches(findingText(finding)));
  const shown = ofKind(found, KINDS, route).sort(
    (a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity),
  );
  return (
    <div class="view">
      <Heading
        title="Problems"
        about="What lorewalk check and lorewalk hooks check find in the whole repository. Each links to its line."
      />
      <KindTools route={route} label="Filter by file, rule or text" kinds={KINDS} found={found} />
      {problems.data?.unchecked.map((text) => (
        <p key={text} class="muted">
          {visible(text)}
        </p>
      ))}
      <Await on={problems}>
        {() =>
          shown.length > 0 ? (
            <Findings findings={shown} />
          ) : route.q || route.only ? (
            <Empty icon="search" title="No finding matches">
              Clear the filter, or choose another severity.
            </Empty>
          ) : (
            <Empty icon="launch" title="Nothing to fix">
              The check found no error and no warning.
            </Empty>
          )
        }
      </Await>
    </div>
  );
}
