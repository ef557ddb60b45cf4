/** This file is directly under src/, so the URL is right there, in dist/ and in the CLI's bundle. */
export const WORKER_URL = new URL("../dist/server-worker.js", import.meta.url);
