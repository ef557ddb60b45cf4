declare const LOREWALK_VERSION: string | undefined;

/** Filled in by the bundler, from package.json. Tests that load the sources have none. */
export const VERSION: string = typeof LOREWALK_VERSION === "string" ? LOREWALK_VERSION : "0.0.0";
