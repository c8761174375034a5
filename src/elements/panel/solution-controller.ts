import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Cancel } from '../../match/clock.js';
import type { Solution, WatchSolution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';

/** Waits for the solver on behalf of a page, for as long as that page is on show. */
export class SolutionController implements ReactiveController {
  solution?: Solution;
  #stop?: Cancel;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Waits for these rules in place of any others, and calls back whenever the solver has ended. */
  watch(watchSolution: WatchSolution, rules: Rules, onEnd: (solution: Solution) => void): void {
    this.stop();
    this.#stop = watchSolution(rules, (solution) => {
      const isFirst = !this.solution;
      this.solution = solution;
      this.host.requestUpdate();
      if (solution.status !== 'solving') onEnd(solution);
      // Opening the page is a fresh request, so a download that failed earlier gets another try.
      if (isFirst && solution.status === 'failed') queueMicrotask(solution.retry);
    });
  }

  stop(): void {
    this.#stop?.();
    this.solution = undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }
}
