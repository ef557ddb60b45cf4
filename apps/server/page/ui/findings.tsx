import type { Finding } from "../../src/views/types.ts";
import { placeText, plural, visible } from "../format.ts";
import { Icon } from "./icon.tsx";
import { FileLink, keyed, Some } from "./parts.tsx";

/** All that a finding shows, for filters to match. */
export const findingText = (finding: Finding): string =>
  [placeText(finding), finding.rule, finding.message, finding.hint].join(" ");

export function Findings({ findings }: { findings: readonly Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <Some of={findings} step={100}>
      {(shown) => (
        <ul class="card findings">
          {keyed(shown, ({ path, rule }) => `${path} ${rule}`).map(
            ([key, { severity, path, line, rule, message, hint }]) => (
              <li key={key} class={severity}>
                <span role="img" aria-label={severity}>
                  <Icon name={severity} />
                </span>
                <div>
                  <div class="spread">
                    <FileLink path={path} line={line} />
                    <span class="tag">{rule}</span>
                  </div>
                  <p>{visible(message)}</p>
                  {hint && <p class="muted">{visible(hint)}</p>}
                </div>
              </li>
            ),
          )}
        </ul>
      )}
    </Some>
  );
}

/** What the view's command would print on stderr, folded so that the answer stays in sight. */
export function Warnings({ of }: { of: readonly Finding[] }) {
  if (of.length === 0) return null;
  const worst = (["error", "warning"] as const).find((level) =>
    of.some(({ severity }) => severity === level),
  );
  return (
    <details class="warnings">
      <summary>
        <Icon name={worst ?? "info"} /> {plural(of.length, "problem")} came up on the way
      </summary>
      <Findings findings={of} />
    </details>
  );
}
