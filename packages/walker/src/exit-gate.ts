// Node stops every thread when the process exits. To stop one inside a call of koffi aborts the
// whole process, so the exit waits until none is at work.

const [CLOSED, AT_WORK] = [0, 1];
/** A thread that is stuck on a dead network disk must not keep the process for ever. */
const PATIENCE_MS = 5000;

/** Shared by the threads of one pool. */
export type Gate = Int32Array;

export const openGate = (): Gate => new Int32Array(new SharedArrayBuffer(8));

/** A thread asks between its slices of work. */
export const isClosed = (gate: Gate): boolean => Atomics.load(gate, CLOSED) === 1;

/** Does the work, unless the gate has closed. */
export function through<Result>(gate: Gate, work: () => Result): Result | undefined {
  Atomics.add(gate, AT_WORK, 1);
  try {
    return isClosed(gate) ? undefined : work();
  } finally {
    Atomics.sub(gate, AT_WORK, 1);
    Atomics.notify(gate, AT_WORK);
  }
}

/** Lets no more work begin, and blocks until that in progress has stopped. */
export function closeGate(gate: Gate): void {
  Atomics.store(gate, CLOSED, 1);
  for (let count = Atomics.load(gate, AT_WORK); count > 0; count = Atomics.load(gate, AT_WORK)) {
    if (Atomics.wait(gate, AT_WORK, count, PATIENCE_MS) === "timed-out") return;
  }
}
