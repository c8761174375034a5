import { systemClock } from '../match/clock.js';
import { shareSolutions, type PeekSolution, type Solution, type WatchSolution } from '../match/solutions.js';
import type { Store } from './types.js';

/** One for the page, so that all its games share their solves. */
const solutions = shareSolutions(() => import('../match/solver.js'), systemClock);

/** The solution that some game on the page has already paid for, if there is one. */
export const peekSolution: PeekSolution = solutions.peek;

/** For what the screen can do without, so that nobody is told if the solver fails to load. */
export const watchSolution: WatchSolution = solutions.watch;

/** The failure that each game was told of last. */
const reported = new WeakMap<Store, Solution>();

/** Gives one game the solver, and reports each failed download to that game once, however many features wait for it. */
export function solverFor(store: Store): WatchSolution {
  return (rules, listener) =>
    solutions.watch(rules, (solution) => {
      if (solution.status === 'failed' && solution !== reported.get(store)) {
        reported.set(store, solution);
        store.dispatch({ type: 'download-failed', download: 'solver', error: solution.error, retry: solution.retry });
      } else if (solution.status === 'ready') {
        store.dispatch({ type: 'forget-download', download: 'solver' });
      }
      listener(solution);
    });
}
