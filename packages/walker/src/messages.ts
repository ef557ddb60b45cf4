import type { Gate } from "./exit-gate.ts";
import type { Findings, Task } from "./findings.ts";
import type { CheckRound } from "./snapshot/check-round.ts";
import type { Round } from "./strategies/share.ts";

/** It has no answer once the gate has closed. */
type Call<Input, Answer> = (
  input: Input & { gate: Gate },
) => (Answer & { thread: number }) | undefined;

/** What a pool thread can be asked to do. */
export interface WorkerTasks {
  walk: Call<Round, { findings: Findings; taken: number[]; stack: Task[] }>;
  check: Call<CheckRound, { checked: number }>;
}
