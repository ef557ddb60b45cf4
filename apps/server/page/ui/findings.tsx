import type { Finding } from "../../src/views/types.ts";
import { visible } from "../format.ts";
import { Icon } from "./icon.tsx";
import { FileLink, Some } from "./parts.tsx";

export function Findings({ findings }: { findings: readonly Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <Some of={findings} step={100}>
      {(shown) => (
        <ul class="card findings">
          {shown.map(({ severity, path, line, rule, message, hint }) => (
            <li class={severity}>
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
          ))}
        </ul>
      )}
    </Some>
  );
}
