import { YahtzeeEngine } from '../../engine/engine.js';
import type { GameState } from '../../engine/types.js';
import type { Decision } from '../../solver/index.js';
import { ABOUT_EQUAL } from './move-words.js';

/** How many mistakes the review lists. */
export const COSTLIEST = 5;
/** The solver's own precision: a move this close to the best is a best move too. */
const TIE = 0.002;

/** A decision that cost points, with the game as it stood. */
export interface Mistake {
  readonly decision: Decision;
  readonly state: GameState;
}

export const isMistake = ({ lost }: Pick<Decision, 'lost'>): boolean => lost > TIE;

/** What a player saw before each of their decisions. It is played out on an engine of its own. */
function statesAtDecisions({ rules, players, moves }: YahtzeeEngine, seat: number): GameState[] {
  const engine = new YahtzeeEngine({ rules, players });
  return moves.flatMap((move) => {
    const { state } = engine;
    engine.apply(move);
    const isDecision = move.type === 'score' || (move.type === 'roll' && !!state.dice[0]);
    return isDecision && state.player === seat ? state : [];
  });
}

/** A player's mistakes, the costliest first. Past those that the review lists, it leaves out what cost next to nothing. */
export function mistakesOf(engine: YahtzeeEngine, seat: number, decisions: readonly Decision[]): Mistake[] {
  const states = statesAtDecisions(engine, seat);
  return decisions
    .map((decision, index) => ({ decision, state: states[index] }))
    .filter(({ decision }) => isMistake(decision))
    .sort((a, b) => b.decision.lost - a.decision.lost)
    .filter(({ decision }, index) => index < COSTLIEST || decision.lost >= ABOUT_EQUAL);
}
