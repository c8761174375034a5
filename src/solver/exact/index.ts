import { fail } from '../../rules/error.js';
import type { Rules } from '../../rules/types.js';
import type { Evaluator } from '../evaluator.js';
import { inSlices } from '../in-slices.js';
import { runJob } from '../run-job.js';
import { startFill } from './fill.js';
import { kernelHex } from './kernel.generated.js';
import { buildModel, type Model } from './model.js';
import { createEvaluator } from './rank.js';
import { workerSource } from './worker.generated.js';

const MAX_BOXES = 15;

/** The work that takes about two seconds. `yatzy` is 2.7 million. */
const QUICK_WORK = 7_500_000;

/** Why these rules have no exact solution, if they have none. */
function obstacleIn({ dice, sides, categories, saveRolls, columns }: Rules): string | undefined {
  if (saveRolls) return 'The solver has no exact answer for saved rolls. Pass { estimate: true }.';
  if (columns) return 'The solver has no exact answer for columns. Pass { estimate: true }.';
  if (dice !== 5 || sides !== 6 || categories.length > MAX_BOXES) {
    return `The solver needs 5 dice of 6 sides and at most ${MAX_BOXES} boxes, not ${dice} of ${sides} and ${categories.length}.`;
  }
}

async function solveModel(
  model: Model,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Evaluator> {
  const table = await runJob({ start: startFill, workerSource, kernelHex }, model.plan, signal, report);
  report(1);
  return createEvaluator(model, table);
}

/** Works out the value of every card, in a Worker where one can run. Rejects with `unsolvable-rules`. */
export async function solveExactly(
  rules: Rules,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Evaluator> {
  const obstacle = obstacleIn(rules);
  if (obstacle) fail('unsolvable-rules', obstacle);
  report(0);
  return solveModel((await inSlices(buildModel(rules), signal))!, signal, report);
}

/**
 * The same, but gives nothing where an exact solve is impossible or would take more than about two seconds. That is
 * judged by the table's size and not by a clock, so the same rules get the same answer on every device.
 */
export async function solveExactlyIfQuick(
  rules: Rules,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Evaluator | undefined> {
  if (obstacleIn(rules)) return;
  const model = await inSlices(buildModel(rules, QUICK_WORK), signal);
  if (!model) return;
  // Not before, since the first progress tells the caller that no download is still to come.
  report(0);
  return solveModel(model, signal, report);
}
