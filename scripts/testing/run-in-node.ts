// Runs the files on its command line with node:test, and counts their tests.
import { pipeline } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { isSlow } from './select.js';
import { addTime, printSlowest } from './slowest.js';
import { addToTally, noTests } from './tally.js';

const files = process.argv.slice(2);
const counts = noTests();

// Tests of pages and servers spend much of their time waiting, so four at once suit even two cores.
// The slow tests pack the checkout, which rewrites dist/, so they take turns.
const tests = run({ files, concurrency: files.some(isSlow) ? 1 : 4 });
tests.on('test:pass', ({ skip, todo, details }) => {
  // A skipped suite hides its tests, so it counts as one.
  if (skip || todo) counts.skipped++;
  else if (details.type !== 'suite') counts.passed++;
});
tests.on('test:fail', ({ details }) => {
  // A suite can fail with no failing test, in a hook.
  process.exitCode = 1;
  if (details.type !== 'suite') counts.failed++;
});
tests.on('test:complete', ({ file, nesting, name, details }) => {
  if (file && !nesting && file.endsWith(name)) addTime(file, details.duration_ms);
});
await pipeline(tests, new spec(), process.stdout, { end: false });
printSlowest();
addToTally(counts);
