import type { GameState } from '../engine/types.js';
import type { PadEntry } from './pad-entry.js';
import { isUnderWay, type Seat } from './seat.js';
import type { MatchView, Refusal } from './types.js';

interface Situation {
  state: GameState;
  seats: readonly Seat[];
  rolling: boolean;
  pad?: PadEntry;
}

/** Why Undo has no box of a person's to take back, whether or not the dice are at rest. */
export function undoRefusal(state: GameState, seats: readonly Seat[]): Refusal | undefined {
  const written = state.cards.some(({ boxes }, player) => seats[player].isLocal && Object.keys(boxes).length > 0);
  return written && state.canUndo ? undefined : 'nothing-to-undo';
}

/** The one place that decides what the people at this screen may do. */
export function findRefusals({ state, seats, rolling, pad }: Situation): MatchView['refusals'] {
  const when = (condition: boolean, refusal: Refusal): Refusal | undefined => (condition ? refusal : undefined);
  const { isLocal, isBusy } = seats[state.player];
  const underWay = isUnderWay(state, seats);
  const notNow =
    when(underWay && !isLocal, 'not-your-turn') ??
    when(rolling, 'rolling') ??
    when(underWay && !!isBusy, 'sending') ??
    when(state.status === 'over', 'game-over');
  const realDice = when(!!pad, 'real-dice');
  const notRolled = when(!state.dice[0], 'not-rolled');
  const noRolls = when(!state.rollsLeft, 'no-rolls-left');

  return {
    hold: notNow ?? realDice ?? notRolled ?? noRolls,
    roll: notNow ?? realDice ?? noRolls ?? when(!state.held.includes(false), 'all-held'),
    score: notNow ?? when(!!pad && !pad.isComplete, 'faces-missing') ?? notRolled,
    enter: notNow ?? when(!pad, 'not-your-turn') ?? when(pad?.cursor === undefined, 'faces-complete'),
    undo: undoRefusal(state, seats) ?? when(rolling, 'rolling'),
  };
}
