/* scripts/build-page.mjs writes this module into dist/, from the sources in page/. */
export const SCRIPT: string;
export const STYLE: string;
