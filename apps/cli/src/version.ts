declare const LOREWALK_VERSION: string;

/** Filled in by the bundler, from package.json. */
export const VERSION: string = LOREWALK_VERSION;
