import { resolve } from "node:path";
import type { HookCall } from "../adapter/call.ts";

/** The options that name the session and its transcript. A session that isn't saved has none. */
function transcriptOf(
  call: HookCall,
): { transcript: string; session?: string; signal?: AbortSignal } | undefined {
  const named = call.event.transcript;
  const transcript = named && resolve(call.host.dir, named);
  if (!transcript || !call.host.source.stat(transcript)) return undefined;
  return { transcript, session: call.event.session, signal: call.options.signal };
}

export async function upkeep(call: HookCall): Promise<void> {
  const { memory } = call;
  const source = transcriptOf(call);
  if (source) {
    await call.part("extract", async () => {
      let result = call.noted(await memory.extract(source));
      // This may be the session's last turn, so what the user asked to keep can't wait for the model.
      if (result.diagnostics.some(({ rule }) => rule === "model-failed")) {
        result = call.noted(await memory.extract({ ...source, modelCommand: false }));
      }
      if (result.saved.length > 0) call.tellUser(`remembered ${result.saved.join(", ")}.`);
    });
    const { window } = call.event;
    await call.part("summary", async () =>
      call.noted(await memory.summarize({ ...source, window })),
    );
  }
  const [{ session }, { signal }] = [call.event, call.options];
  await call.part("consolidate", async () =>
    call.noted(await memory.consolidate({ session, signal })),
  );
}

export async function beforeCompaction(call: HookCall): Promise<void> {
  const source = transcriptOf(call);
  if (source) call.noted(await call.memory.summarize({ ...source, force: true }));
}
