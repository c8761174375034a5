import type { RankedMove, Strategy } from '../../solver/index.js';
import type { ComputerLevel, GameState } from '../../engine/types.js';
import type { YahtzeeError } from '../../rules/error.js';
import type { Rules } from '../../rules/types.js';

/** A strategy's table takes megabytes, so only this many are kept once nobody is using them. */
const MAX_IDLE = 2;

const solutions = new Map<string, Solution>();

/** One solve, shared by all the games on the page that have the same rules. */
export class Solution {
  progress = 0;
  strategy?: Strategy;
  choose?: (state: GameState, level: ComputerLevel) => RankedMove;
  /** Why there will be no strategy. */
  error?: unknown;
  readonly #key: string;
  readonly #watchers = new Set<() => void>();
  readonly #abort = new AbortController();

  private constructor(key: string, rules: Rules) {
    this.#key = key;
    void this.#solve(rules);
  }

  /** Joins the solve for these rules, starting it if need be. `watcher` hears of progress until it leaves. */
  static join(rules: Rules, watcher: () => void): Solution {
    const key = JSON.stringify(rules);
    const solution = solutions.get(key) ?? new Solution(key, rules);
    // Put last, so that the map runs from the least to the most recently wanted.
    solutions.delete(key);
    solutions.set(key, solution);
    solution.#watchers.add(watcher);
    return solution;
  }

  /** Whether the rules are the reason that there is no strategy, so that trying again is no use. */
  get unsolvable(): boolean {
    return (this.error as YahtzeeError | undefined)?.code === 'unsolvable-rules';
  }

  /** The last one to leave an unfinished solve aborts it. */
  leave(watcher: () => void): void {
    this.#watchers.delete(watcher);
    if (!this.#watchers.size && !this.strategy) {
      this.#abort.abort();
      this.#forget();
    }
    const idle = [...solutions.values()].filter((solution) => !solution.#watchers.size);
    for (const solution of idle.slice(0, -MAX_IDLE)) solution.#forget();
  }

  #forget(): void {
    if (solutions.get(this.#key) === this) solutions.delete(this.#key);
  }

  async #solve(rules: Rules): Promise<void> {
    const tell = (): void => [...this.#watchers].forEach((watcher) => watcher());
    try {
      const { solve, chooseMove } = await import('../../solver/index.js');
      const strategy = await solve(rules, {
        signal: this.#abort.signal,
        onProgress: (progress) => {
          // Each report redraws every game that waits, so small steps are let pass.
          if (progress - this.progress < 0.04) return;
          this.progress = progress;
          tell();
        },
      });
      this.strategy = strategy;
      this.choose = (state, level) => chooseMove(state, level, strategy);
    } catch (error) {
      this.error = error ?? 'unknown';
      this.#forget();
    }
    tell();
  }
}
