import { relative } from 'node:path';
import { root } from '../lib/project.js';

const SHOWN = 8;
const milliseconds = new Map<string, number>();

/** Adds to the time that a file's tests have taken. */
export const addTime = (file: string, duration = 0) => milliseconds.set(file, (milliseconds.get(file) ?? 0) + duration);

/** Says where the time went. Files run side by side, so their times add up to more than the run's. */
export function printSlowest(): void {
  const slowest = [...milliseconds].sort(([, a], [, b]) => b - a).slice(0, Number(process.env.SLOWEST ?? SHOWN));
  if (slowest.length < 2) return;
  console.log('The slowest files:');
  for (const [file, time] of slowest) console.log(`${(time / 1000).toFixed(1).padStart(7)} s  ${relative(root, file)}`);
}
