import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useData } from "../data.ts";
import { visible } from "../format.ts";
import { go } from "../route.ts";
import { Warnings } from "./findings.tsx";
import { Icon } from "./icon.tsx";
import { Await, Empty, FileLink, Path, type ViewProps } from "./parts.tsx";
import { Text } from "./text.tsx";
import { VerdictCard } from "./verdict.tsx";

const close = (): void => go({ file: "", line: "", why: "", at: "", of: "" });

/** A modal dialog keeps the focus inside, closes on Escape and gives the focus back. */
function Drawer(props: { label: string; title: ComponentChildren; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute("closedby", "any");
    element?.showModal();
    element?.querySelector<HTMLElement>(".drawer-body")?.focus();
    element?.addEventListener("close", close);
    return () => {
      element?.removeEventListener("close", close);
      element?.close();
    };
  }, []);
  return (
    <dialog class="drawer" ref={dialog} aria-label={props.label}>
      <header class="spread">
        <h2>{props.title}</h2>
        <button type="button" class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="drawer-body" tabIndex={0}>
        {props.children}
      </div>
    </dialog>
  );
}

export function FileDrawer({ path, line }: { path: string; line?: number }) {
  const file = useData("file", { path });
  return (
    <Drawer label={path} title={<Path path={path} line={line} />}>
      <Await on={file}>
        {({ text, problem }) =>
          text === undefined ? (
            <Empty icon="file" title="No text to show">
              {visible(problem ?? "")}
            </Empty>
          ) : (
            <Text text={text} mark={line} />
          )
        }
      </Await>
    </Drawer>
  );
}

export function WhyDrawer(props: ViewProps & { path: string }) {
  const { path, route, folder } = props;
  const from = route.at ?? folder;
  const why = useData("why", { path, from });
  const marked = props.overview.agents.find(({ id }) => id === route.of) ?? props.agent;
  return (
    <Drawer label={`Why ${path}`} title={<FileLink path={path} />}>
      <Await on={why}>
        {({ verdicts, findings = [] }) => (
          <div class="stack padded">
            <p class="muted">
              What each agent does with this file when it starts in <Path path={from} />
            </p>
            {verdicts.map((verdict) => (
              <VerdictCard
                key={verdict.agent}
                {...props}
                agent={marked}
                folder={from}
                verdict={verdict}
                whole={path}
              />
            ))}
            <Warnings of={findings} />
          </div>
        )}
      </Await>
    </Drawer>
  );
}
