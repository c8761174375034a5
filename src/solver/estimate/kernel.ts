import { times } from '../../rules/data.js';
import type { Plan } from './plan.js';

/**
 * The steps of one roll, for some cards side by side, a card to a *lane*. kernel-simd.ts and kernel-js.ts each make
 * one, and their results are the same to the bit.
 */
export interface Kernel {
  readonly lanes: number;
  /** At `row * lanes + lane`. The keeps' rows come first, and then a block for each number of saved rolls. */
  readonly rows: Float32Array;
  /** Gives each roll the worth of its best box, for a player who is left with so many saved rolls. */
  score(saved: number): void;
  /** Makes each keep and roll the best of itself and the keeps within it. */
  choose(): void;
  /** Makes each keep the mean of those with one die more. */
  average(): void;
}

/** A row, then the rows that it is worked out from. In a scoring step each of those is followed by points to add. */
export type Step = number[];

/** A block has a row for each entry, one for the best zero, and one for each joker's best box. */
export const blockSize = ({ entries, jokers }: Plan): number => entries.length + 1 + jokers.length;

/** How many rows a kernel needs. */
export const rowCount = (plan: Plan): number => plan.keeps.faces.length + (plan.mostSaved + 1) * blockSize(plan);

/** The steps behind `score`, `choose` and `average`. The first reads from the first block. */
export function listSteps({ keeps, entries, jokers, offers }: Plan): [Step[], Step[], Step[]] {
  const { rollCount, faces, fewer, more } = keeps;
  const zero = faces.length + entries.length;
  const scoring = times(rollCount, (roll) => {
    const face = faces[roll][0];
    if (jokers[face - 1]?.roll === roll) return [roll, zero + face, 0];
    // Points never do harm, so any roll may be offered the best zero, even in a box where it would score.
    const step = [roll, zero, 0];
    offers[roll].points.forEach((points, box) => points && step.push(faces.length + offers[roll].entries[box], points));
    return step;
  });
  const choices = fewer.map((rows, row) => [row, row, ...rows]).reverse();
  return [scoring, choices.slice(1), more.map((rows, row) => [row, ...rows]).slice(rollCount)];
}
