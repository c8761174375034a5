import { tally } from './tally.js';

/** A reporter for node:test that prints nothing and counts the tests, leaving out suites and skipped tests. */
export default async function* tallyNode(events) {
  let [passed, failed] = [0, 0];
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite' || data?.skip || data?.todo) continue;
    if (type === 'test:pass') passed++;
    if (type === 'test:fail') failed++;
  }
  tally(passed, failed);
  yield '';
}
