// The runners count their tests into the file that TEST_TALLY names, one line each: passed, failed and skipped.
import { appendFileSync, readFileSync } from 'node:fs';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

export const noTests = (): Counts => ({ passed: 0, failed: 0, skipped: 0 });

export function addToTally({ passed, failed, skipped }: Counts): void {
  if (process.env.TEST_TALLY) appendFileSync(process.env.TEST_TALLY, `${passed} ${failed} ${skipped}\n`);
}

export function readTally(file: string): Counts {
  const counts = noTests();
  for (const line of readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
    const [passed, failed, skipped] = line.split(' ').map(Number);
    counts.passed += passed;
    counts.failed += failed;
    counts.skipped += skipped;
  }
  return counts;
}

export const describeCounts = ({ passed, failed, skipped }: Counts): string =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;
