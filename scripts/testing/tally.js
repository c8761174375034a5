import { appendFileSync } from 'node:fs';

/** Adds a run's counts to the file that .ci/run sums, when it has named one. */
export function tally(passed, failed) {
  if (process.env.TEST_TALLY) appendFileSync(process.env.TEST_TALLY, `${passed} ${failed}\n`);
}
