/** `12345` as "12,345". `toLocaleString` would load ICU, which costs start-up time. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
