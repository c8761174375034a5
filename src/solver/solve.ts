import { resolveRules } from '../rules/resolve.js';
import type { RulesInput } from '../rules/types.js';
import { solveExactly, solveExactlyIfQuick } from './exact/index.js';
import { createStrategy } from './strategy.js';
import type { SolveOptions, Strategy } from './types.js';

/** A download can't be stopped, but an abort need not wait for it. */
function unlessAborted<Module>(load: () => Promise<Module>, signal: AbortSignal | undefined): Promise<Module> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    void load()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * Works out best play, without blocking the page. Each call solves afresh, so keep the strategy. An exact solve needs
 * five six-sided dice, at most 15 boxes, no columns and no saved rolls. With `estimate`, any rules with up to six
 * six-sided dice will do, and many beyond. Others are rejected with `unsolvable-rules`.
 */
export async function solve(rules?: RulesInput, options?: SolveOptions): Promise<Strategy> {
  const { estimate, signal, onProgress } = options ?? {};
  let reported = -1;
  const report = (progress: number): void => {
    signal?.throwIfAborted();
    // When a Worker dies halfway, the work starts again but the progress must not.
    if (progress <= reported) return;
    reported = progress;
    onProgress?.(progress);
  };
  const resolved = resolveRules(rules);
  const exact = await (estimate ? solveExactlyIfQuick : solveExactly)(resolved, signal, report);
  if (exact) return createStrategy(exact);
  // A lazy chunk, since the usual rules never need it.
  const { solveByEstimate } = await unlessAborted(() => import('./estimate/index.js'), signal);
  return createStrategy(await solveByEstimate(resolved, signal, report));
}
