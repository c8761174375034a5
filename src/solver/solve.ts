import { fail } from '../rules/error.js';
import { resolveRules } from '../rules/resolve.js';
import type { RulesInput } from '../rules/types.js';
import { fillTable, openKernel } from './fill.js';
import { inSlices } from './in-slices.js';
import { fillInWorker } from './in-worker.js';
import { kernelHex } from './kernel.generated.js';
import { buildModel } from './model.js';
import { createStrategy } from './strategy.js';
import type { SolveOptions, Strategy } from './types.js';

const MAX_BOXES = 15;

/**
 * Works out best play, without blocking the page. Rejects with `unsolvable-rules` unless the rules have five
 * six-sided dice and at most 15 boxes. Each call solves afresh, so keep the strategy.
 */
export async function solve(rules?: RulesInput, options?: SolveOptions): Promise<Strategy> {
  const resolved = resolveRules(rules);
  const { dice, sides, categories } = resolved;
  if (dice !== 5 || sides !== 6 || categories.length > MAX_BOXES) {
    fail(
      'unsolvable-rules',
      `The solver needs 5 dice of 6 sides and at most ${MAX_BOXES} boxes, not ${dice} of ${sides} and ${categories.length}.`,
    );
  }
  const { signal, onProgress } = options ?? {};
  let told = -1;
  const report = (progress: number): void => {
    signal?.throwIfAborted();
    // When a Worker dies halfway, the work starts again but the progress must not.
    if (progress > told) onProgress?.((told = progress));
  };

  report(0);
  const model = await inSlices(buildModel(resolved), signal);
  const { plan } = model;
  const table =
    (await fillInWorker(plan, signal, report)) ??
    (await inSlices(fillTable(plan, await openKernel(plan, kernelHex)), signal, report));
  report(1);
  return createStrategy(model, table);
}
