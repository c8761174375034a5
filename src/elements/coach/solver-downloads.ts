import { systemClock } from '../../match/clock.js';
import { shareSolutions, type PeekSolution, type Solution, type WatchSolution } from '../../match/solutions.js';
import type { Notices } from '../notices/notices.js';
import type * as Solver from './solver.js';

let downloaded: typeof Solver;

/** What puts the solver's findings into words. It comes with the solver, so call it only with a ready solution in hand. */
export const solverWords = (): typeof Solver.words => downloaded.words;

/** One for the page, so that all its games share their solves. */
const solutions = shareSolutions(async () => (downloaded = await import('./solver.js')), systemClock);

/** The solution that some game on the page has already paid for, if there is one. */
export const peekSolution: PeekSolution = solutions.peek;

/** Gives one game the solver, and reports each failed download to that game once, however many features wait for it. */
export function watchAndReport(notices: Notices): WatchSolution {
  let reported: Solution | undefined;
  return (rules, listener) =>
    solutions.watch(rules, (solution) => {
      if (solution.status === 'failed' && solution !== reported) {
        reported = solution;
        notices.downloadFailed('solver', solution.error, solution.retry);
      } else if (solution.status === 'ready') {
        notices.forgetDownload('solver');
      }
      listener(solution);
    });
}
