import { dailyDate } from '../../engine/seed.js';
import type { Cancel } from '../../match/clock.js';
import type { Solution } from '../../match/solutions.js';
import type { RuleSetId } from '../../rules/types.js';
import type { Celebration } from '../../state/narrator.js';
import { peekSolution, solverFor } from '../../state/solver-downloads.js';
import type { Store } from '../../state/types.js';
import { shownStatistics } from '../../storage/counting.js';
import type { Game } from '../../storage/game.js';
import { bestOwnPlayer } from '../../storage/own-players.js';
import { placeOf, type Place } from '../../storage/statistics.js';
import { expertTotal } from './expert-total.js';

/** What the result card says about a finished game, besides what its state has. */
export interface Summary {
  /** The person whom the card is about: the best of those who play at this screen. */
  readonly seat?: number;
  /** The game's place among that person's own. */
  readonly place?: Place;
  /** Known only if the solver is there already, or comes for the daily game. */
  readonly review?: { readonly luck: number; readonly lost: number };
  /** What the expert scores on a daily game's dice. */
  readonly expert?: number;
  /** Whether those two come from an exact strategy. */
  readonly exact?: boolean;
}

/** What best play averages, to tell a good score from a poor one without fetching the solver. Triple's is a guide only. */
const PAR: Record<RuleSetId, number> = {
  simple: 246,
  official: 255,
  'free-joker': 255,
  yatzy: 248,
  yacht: 167,
  'maxi-yatzy': 497,
  triple: 1736,
};
const POOR_SHARE_OF_PAR = 0.6;

/** A celebration in proportion: the whole board for a new best, confetti for a win or a good score, and none for a poor one. */
export function cheerFor({ engine, challenge }: Game, { seat, place }: Summary): Celebration['size'] | undefined {
  if (seat === undefined) return;
  const { rules, players, state } = engine;
  const { total } = state.cards[seat];
  const par = rules.id === 'house' ? undefined : PAR[rules.id];
  if (par && total < par * POOR_SHARE_OF_PAR) return;
  if (place?.isNewBest) return 'board';
  const won = players.length > 1 ? state.winners.includes(seat) : !!challenge && total > challenge.total;
  return won || (par && total >= par) ? 'tray' : undefined;
}

/** Sums a game up when it is over. */
export class Ending {
  summary?: Summary;
  #stopWatching?: Cancel;

  constructor(private readonly store: Store) {}

  /** Call it when the game may have ended or been reopened, or the solver may have arrived. */
  update(): void {
    this.stop();
    const { game, data, givenName, isRemembered } = this.store.state;
    const { rules, state } = game.engine;
    if (state.status !== 'over') {
      this.summary = undefined;
      return;
    }
    const seat = bestOwnPlayer(game);
    this.summary = {
      seat,
      place: seat === undefined || !isRemembered ? undefined : placeOf(shownStatistics(data, givenName), game, seat),
    };
    const onSolution = (solution?: Solution): void => this.#addSolution(game, solution);
    if (dailyDate(game.engine.seed)) this.#stopWatching = solverFor(this.store)(rules, onSolution);
    else onSolution(peekSolution(rules));
    this.store.dispatch({ type: 'redraw' });
  }

  stop(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #addSolution({ engine }: Game, solution?: Solution): void {
    if (solution?.status !== 'ready') return;
    const { seat } = this.summary!;
    const { seed } = engine;
    this.summary = {
      ...this.summary,
      review: seat === undefined ? undefined : solution.strategy.review(engine)[seat],
      expert: dailyDate(seed) ? expertTotal(solution, engine.rules, seed) : undefined,
      exact: solution.strategy.exact,
    };
    this.store.dispatch({ type: 'redraw' });
  }
}
