import type { Io } from "../io.ts";

const QUIET_MS = 400;
const REDRAW_MS = 80;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `work` with a status line on stderr. It shows only on a terminal, and only if slow. */
export async function withProgress<T>(
  io: Io,
  work: (show: (status: string) => void) => Promise<T>,
  { atOnce = false } = {},
): Promise<T> {
  let due = Date.now() + (atOnce ? 0 : QUIET_MS);
  let shown = false;
  try {
    return await work((status) => {
      if (!io.terminal.stderr || io.env.TERM === "dumb" || Date.now() < due) return;
      if (!atOnce) due = Date.now() + REDRAW_MS;
      shown = true;
      io.err(CLEAR_LINE + io.errorStyle.dim(status));
    });
  } finally {
    if (shown) io.err(CLEAR_LINE);
  }
}
