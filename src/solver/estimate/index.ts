// Estimates the points still to come as a weighted sum of a card's features, with weights for each number of open boxes
// and of saved rolls. At the end, `expectedScore` is corrected by the errors that were seen in the last practice games.
import { fail } from '../../rules/error.js';
import type { Rules } from '../../rules/types.js';
import type { Evaluator } from '../evaluator.js';
import { inSlices } from '../in-slices.js';
import { countRolls } from '../keeps.js';
import { runJob } from '../run-job.js';
import { compilePlan, mostSavedIn } from './compile.js';
import { startFit } from './fit.js';
import { kernelHex } from './kernel.generated.js';
import { createEvaluator } from './rank.js';
import { workerSource } from './worker.generated.js';

/** The sets of dice that a turn may have, since a hint works out a turn on the page's thread. Six dice have 924. */
const MAX_KEEPS = 10_000;

/** The sets of dice to value for one card of each turn. `maxi-yatzy` has 351,120, and any rules for six dice fit. */
const MAX_WORK = 3_000_000;

function isWithinReach(rules: Rules): boolean {
  const { dice, sides, rolls, categories } = rules;
  // A keep is like a roll of dice that have a blank side too.
  const keeps = countRolls(dice, sides + 1);
  return keeps <= MAX_KEEPS && keeps * (rolls + mostSavedIn(rules)) * categories.length <= MAX_WORK;
}

/** Fits an estimated strategy, in a Worker where one can run. Rejects with `unsolvable-rules`. */
export async function solveByEstimate(
  rules: Rules,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Evaluator> {
  if (!isWithinReach(rules)) {
    const { dice, sides, categories } = rules;
    fail(
      'unsolvable-rules',
      `Even an estimate would take too long for ${dice} dice of ${sides} sides and ${categories.length} boxes. Use fewer dice or sides.`,
    );
  }
  report(0);
  const plan = await inSlices(compilePlan(rules), signal);
  const weights = await runJob({ start: startFit, workerSource, kernelHex }, plan, signal, report);
  report(1);
  return createEvaluator(rules, plan, weights);
}
