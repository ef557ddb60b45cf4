import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface FoldProps {
  id?: string;
  /** Its class. */
  kind?: string;
  open: boolean;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Its body is drawn only while it is open. */
export function Fold({ id, kind = "card", open: startsOpen, summary, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      class={`${kind} fold`}
      id={id}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <Icon name="chevron" />
        {summary}
      </summary>
      {open && children}
    </details>
  );
}
