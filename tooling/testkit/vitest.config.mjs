import { basename, join } from "node:path";

const SLOW = "test/**/*.slow.test.ts";
const reports = process.env.LOREWALK_TEST_REPORTS;

export default {
  test: {
    ...(process.env.LOREWALK_SLOW
      ? { include: [SLOW], passWithNoTests: true }
      : { include: ["test/**/*.test.ts"], exclude: [SLOW] }),
    // Importing the packages again for each file would take longer than many of the tests.
    isolate: false,
    // Tests start real processes, and CI machines are small.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    ...(reports && {
      reporters: ["default", "json"],
      outputFile: { json: join(reports, `${basename(process.cwd())}.json`) },
    }),
  },
};
