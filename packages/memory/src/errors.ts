/** The store could not be read or written. The message is one line that names the file and cause. */
export class MemoryError extends Error {
  override name = "MemoryError";
}

export const codeOf = (error: unknown): string | undefined => {
  const { code, cause } = error as NodeJS.ErrnoException;
  return code ?? (cause ? codeOf(cause) : undefined);
};
