/** File times come from a clock that ticks every few milliseconds, or on FAT every two seconds. */
const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2020;

/** Git's "racy" rule: a change at `changedMs`, by the disk's clock, may have come after `timeMs`. */
export const mayBeAfter = (changedMs: number, timeMs: number): boolean =>
  changedMs + (changedMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS) >= timeMs;
