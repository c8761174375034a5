/** A row, then the rows that it is worked out from. */
export type Step = number[];

/** The most sources that a step may have. */
export const MAX_SOURCES = 6;

/**
 * Packs steps as runs of `sources a step, first row, length, sources`. A run's steps are alike and their rows
 * consecutive, so its loop has no branch inside and knows early where it will store.
 */
export function packRuns(steps: Step[]): Int32Array {
  const words: number[] = [];
  let run = 0;
  let next = 0;
  for (const step of steps) {
    const count = step.length - 1;
    if (words[run] !== count || step[0] !== next) run = words.push(count, step[0], 0) - 3;
    next = step[0] + 1;
    words[run + 2] += count;
    words.push(...step.slice(1));
  }
  return new Int32Array(words);
}
