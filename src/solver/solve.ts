import { resolveRules } from '../rules/resolve.js';
import type { RulesInput } from '../rules/types.js';
import { solveExactly } from './exact/index.js';
import { createStrategy } from './strategy.js';
import type { SolveOptions, Strategy } from './types.js';

/**
 * Works out best play, without blocking the page. Rejects with `unsolvable-rules` unless the rules have five
 * six-sided dice and at most 15 boxes. Each call solves afresh, so keep the strategy.
 */
export async function solve(rules?: RulesInput, options?: SolveOptions): Promise<Strategy> {
  const { signal, onProgress } = options ?? {};
  let reported = -1;
  const report = (progress: number): void => {
    signal?.throwIfAborted();
    // When a Worker dies halfway, the work starts again but the progress must not.
    if (progress <= reported) return;
    reported = progress;
    onProgress?.(progress);
  };
  return createStrategy(await solveExactly(resolveRules(rules), signal, report));
}
