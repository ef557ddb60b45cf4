import type { ComponentChildren } from "preact";
import { keyed, Some } from "./parts.tsx";

export const None = ({ children }: { children: string }) => (
  <p class="card padded muted">{children}</p>
);

export function Table<T>(props: {
  kind: string;
  titles: string[];
  of: T[];
  nameOf(item: T): string;
  Row(item: T): ComponentChildren;
}) {
  const { kind, titles, of, nameOf, Row } = props;
  if (of.length === 0) return <None>Nothing matches the filter.</None>;
  return (
    <Some of={keyed(of, nameOf)} step={200}>
      {(shown) => (
        <table class={`card ${kind}`}>
          <thead>
            <tr>
              {titles.map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(([key, item]) => (
              <Row key={key} {...item} />
            ))}
          </tbody>
        </table>
      )}
    </Some>
  );
}
