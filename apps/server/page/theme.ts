const KEY = "lorewalk-theme";
const root = document.documentElement;

/** Storage is denied in a sandboxed frame, which is how some CI services show a report. */
function stored(value?: string): string | null {
  try {
    if (value) localStorage.setItem(KEY, value);
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function restoreTheme(): void {
  const theme = stored();
  if (theme) root.dataset.theme = theme;
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  stored(root.dataset.theme);
}
