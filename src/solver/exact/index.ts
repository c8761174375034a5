import { fail } from '../../rules/error.js';
import type { Rules } from '../../rules/types.js';
import type { Evaluator } from '../evaluator.js';
import { inSlices } from '../in-slices.js';
import { fillTable, openKernel } from './fill.js';
import { fillInWorker } from './in-worker.js';
import { kernelHex } from './kernel.generated.js';
import { buildModel } from './model.js';
import { createEvaluator } from './rank.js';

const MAX_BOXES = 15;

/** Works out the value of every card, in a Worker where one can run. Rejects with `unsolvable-rules`. */
export async function solveExactly(
  rules: Rules,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Evaluator> {
  const { dice, sides, categories } = rules;
  if (dice !== 5 || sides !== 6 || categories.length > MAX_BOXES) {
    fail(
      'unsolvable-rules',
      `The solver needs 5 dice of 6 sides and at most ${MAX_BOXES} boxes, not ${dice} of ${sides} and ${categories.length}.`,
    );
  }
  report(0);
  const model = await inSlices(buildModel(rules), signal);
  const { plan } = model;
  const table =
    (await fillInWorker(plan, signal, report)) ??
    (await inSlices(fillTable(plan, await openKernel(plan, kernelHex)), signal, report));
  report(1);
  return createEvaluator(model, table);
}
