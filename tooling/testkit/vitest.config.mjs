import { basename, join } from "node:path";

const reports = process.env.LOREWALK_TEST_REPORTS;

export default {
  test: {
    include: ["test/**/*.test.ts"],
    // Tests start real processes, and CI machines are small.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    ...(reports && {
      reporters: ["default", "json"],
      outputFile: { json: join(reports, `${basename(process.cwd())}.json`) },
    }),
  },
};
