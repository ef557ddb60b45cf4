import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { attempt, install, root } from "./setup.mjs";

/** A line for each failed test of a file, or for the file if it could not be run. */
function failuresIn({ name, status, message, assertionResults }) {
  const line = (title, cause = "") =>
    `Failed: ${relative(root, name)} ${title}: ${cause.split("\n")[0].slice(0, 300)}`;
  const tests = assertionResults
    .filter((test) => test.status === "failed")
    .map((test) => line(`"${test.fullName}"`, test.failureMessages[0]));
  return status === "failed" && tests.length === 0 ? [line("as a whole", message)] : tests;
}

/** Adds up the JSON report that each package's vitest run left in `folder`. */
function countTests(folder) {
  const totals = { passed: 0, failures: [], skipped: 0 };
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const report = JSON.parse(readFileSync(join(folder, name), "utf8"));
    totals.passed += report.numPassedTests;
    totals.failures.push(...report.testResults.flatMap(failuresIn));
    totals.skipped += report.numPendingTests + report.numTodoTests;
  }
  return totals;
}

/** Runs the gates and the quick tests, or the slow tests. Prints a closing line, and gives the status. */
export function testAll({ slow }) {
  install();
  const reports = join(root, ".cache/test-reports");
  rmSync(reports, { recursive: true, force: true });
  const env = { LOREWALK_TEST_REPORTS: reports, LOREWALK_SLOW: slow ? "1" : "" };
  const turbo = (...args) => attempt("turbo", args, { stdout: 1, env }) === 0;
  const options = ["--continue=dependencies-successful", "--log-order=grouped"];
  // `build` is the libraries' type check: tsc emits nothing usable past an error.
  const checks = ["build", "typecheck", "publint", "lint", "--output-logs=errors-only"];
  const gates = slow ? [] : [turbo("run", ...checks, ...options), turbo("boundaries")];
  // Each vitest takes all cores but one, so two at a time keep a small machine busy.
  const testsRan = turbo("run", "test", "--concurrency=2", "--output-logs=new-only", ...options);
  const totals = countTests(reports);
  // A broken gate counts as one failure, so that the line never reads green on a red run.
  const failed =
    Math.max(totals.failures.length, testsRan ? 0 : 1) + gates.filter((passed) => !passed).length;
  const skipped = totals.skipped > 0 ? `, ${totals.skipped} skipped` : "";
  for (const failure of totals.failures) console.log(failure);
  console.log(`${totals.passed} passed, ${failed} failed${skipped}`);
  return failed === 0 ? 0 : 1;
}
