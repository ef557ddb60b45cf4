import { createHash } from "node:crypto";
import { SCRIPT, STYLE } from "../page-assets.js";
import { REPORT_MARK } from "../report/mark.ts";
import type { ReportData } from "../views/shared.ts";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 22 22"><rect width="22" height="22" rx="6" fill="#5459dc"/><path d="M6 16h3.3v-3.3h3.4V9.3H16V6" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

const hashOf = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Only our own script and styles run, no markup can be made from a string, and nothing is loaded. */
export function contentPolicy(connect: "'self'" | "'none'"): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLE)}`,
    "img-src data:",
    "font-src data:",
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
}

/** The whole page in one document. With `data` it is a report, and needs no server. */
export function pageHtml(data?: ReportData): string {
  const json = data && JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy(data ? "'none'" : "'self'")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lorewalk</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="app"></div>${json ? `\n<script type="application/json" ${REPORT_MARK}>${json}</script>` : ""}
<script>${SCRIPT}</script>
</body>
</html>
`;
}

/** What a browser gets in place of the page. */
export const NEEDS_TOKEN = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>lorewalk</title>
<h1>This page needs its token</h1>
<p>Open the address that <code>lorewalk serve</code> printed. It ends in <code>?token=</code> and the token.</p>
</html>
`;
