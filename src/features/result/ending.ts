import { dailyDate } from '../../engine/seed.js';
import type { GameState } from '../../engine/types.js';
import type { Cancel } from '../../match/clock.js';
import type { ReadySolution, Solution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';
import { solverFor, watchSolution } from '../../state/solver-downloads.js';
import type { Store } from '../../state/types.js';
import { shownStatistics } from '../../storage/counting.js';
import { bestOwnPlayer, ownPlayers } from '../../storage/own-players.js';
import { placeOf, type Place } from '../../storage/statistics.js';
import { analyse, type Analysis } from './analysis.js';

/** What the result says about a finished game, besides what its state has. */
export interface Summary {
  /** The person whom the result is for: the best of those who play at this screen. */
  readonly seat?: number;
  /** By seat, the game's place among that person's own. */
  readonly places: readonly (Place | undefined)[];
  /** Absent without the solver. */
  readonly analysis?: Analysis;
  /** Whether the analysis is on its way. */
  readonly isSolving: boolean;
}

/**
 * Sums a game up when it is over. The solver is fetched during the last round, because Share can't wait for it: a
 * browser opens its share sheet or its clipboard only straight after a tap.
 */
export class Ending {
  summary?: Summary;
  #watch?: { rules: Rules; solution?: Solution; cancel?: Cancel };
  /** Further tries get no room on the card, which would come and go with each. */
  #hasFailed = false;
  /** Kept because a review takes a moment, and each change of a setting asks for the summary again. */
  #analysed?: { state: GameState; analysis: Analysis };

  constructor(private readonly store: Store) {}

  /** Call it when the game may have moved on, ended or been reopened. */
  update(): void {
    const { game, config, isConnected } = this.store.state;
    const { rules, state, seed } = game.engine;
    const isOver = state.status === 'over';
    // The expert's score is part of a daily game's result, so only there is the player told of a failure.
    const isNeeded = isOver && !!dailyDate(seed);
    const isLastRound = state.status !== 'ready' && state.round === rules.categories.length;
    const isWanted = isNeeded || (isLastRound && !config.hidden.has('review'));
    if (!isConnected || !isWanted) this.#stop();
    // The end of the game gives a solver that failed to load another try.
    else if (isOver || this.#watch?.rules !== rules) this.#watchSolver(rules, isNeeded);
    this.#sumUp();
  }

  #stop(): void {
    this.#watch?.cancel?.();
    this.#watch = undefined;
  }

  #watchSolver(rules: Rules, isNeeded: boolean): void {
    this.#stop();
    this.#watch = { rules };
    const watch = this.#watch;
    watch.cancel = (isNeeded ? solverFor(this.store) : watchSolution)(rules, (solution) => {
      const hasChanged = watch.solution && watch.solution.status !== solution.status;
      watch.solution = solution;
      this.#hasFailed ||= solution.status === 'failed';
      // A failure lasts while it is watched, and would keep a hint or the review from trying afresh.
      if (solution.status === 'failed' && !isNeeded) watch.cancel?.();
      if (hasChanged) this.#sumUp();
    });
  }

  #sumUp(): void {
    const { game, data, givenName, isRemembered } = this.store.state;
    const { players, state } = game.engine;
    if (state.status !== 'over') {
      this.summary = undefined;
      return;
    }
    const ranked = isRemembered ? ownPlayers(game) : [];
    const solution = this.#watch?.solution;
    this.summary = {
      seat: bestOwnPlayer(game),
      places: players.map((_, seat) =>
        ranked.includes(seat) ? placeOf(shownStatistics(data, givenName), game, seat) : undefined,
      ),
      analysis: solution?.status === 'ready' ? this.#analyse(solution) : undefined,
      isSolving: solution?.status === 'solving' && !this.#hasFailed,
    };
    this.store.dispatch({ type: 'redraw' });
  }

  #analyse(solution: ReadySolution): Analysis {
    const { engine } = this.store.state.game;
    if (this.#analysed?.state !== engine.state) {
      this.#analysed = { state: engine.state, analysis: analyse(solution, engine) };
    }
    return this.#analysed.analysis;
  }
}
