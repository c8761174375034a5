import { list, times } from '../rules/data.js';
import { fail, refuse } from '../rules/error.js';
import type { Rules } from '../rules/types.js';
import { checkFaces, checkIndex, rolled } from './die.js';
import type { Hand } from './hand.js';
import { Scorecard } from './scorecard.js';
import type { Move } from './types.js';

/** What the moves so far add up to. */
export interface Position {
  /** How many boxes are written, on all cards together. */
  readonly turn: number;
  readonly hand: Pick<Hand, 'faces'>;
  readonly held: readonly number[];
  /** How many rolls this turn has had. The next one's number, which the seed needs, is one more. */
  readonly roll: number;
  /** Saved rolls included. */
  readonly rollsLeft: number;
  /** Each player's rolls from earlier turns, as they were when this turn began. All 0 without `saveRolls`. */
  readonly saved: readonly number[];
  readonly cards: readonly Scorecard[];
}

const startTurn = (rules: Rules, turn: number, cards: readonly Scorecard[], saved: readonly number[]): Position => ({
  turn,
  hand: { faces: times(rules.dice, () => null) },
  held: [],
  roll: 0,
  rollsLeft: rules.rolls + saved[turn % cards.length],
  saved,
  cards,
});

export const startGame = (rules: Rules, players: number): Position =>
  startTurn(
    rules,
    0,
    times(players, () => new Scorecard(rules)),
    times(players, () => 0),
  );

export const playerInTurn = ({ turn, cards }: Position): number => turn % cards.length;

export const isOver = (rules: Rules, { turn, cards }: Position): boolean =>
  turn === cards.length * rules.categories.length;

/** Throws unless a move of this type can be made now, whatever its details. */
export function checkTiming(rules: Rules, position: Position, type: Move['type']): void {
  if (isOver(rules, position)) fail('game-over', 'The game is over. Start a new one.');
  if (type === 'hold' || type === 'score') rolled(position.hand.faces);
  if ((type === 'hold' || type === 'roll') && !position.rollsLeft) {
    fail('no-rolls-left', 'No rolls are left. Score the dice.');
  }
  if (type === 'roll' && position.held.length === rules.dice) {
    fail('all-held', 'All the dice are held. Let one go, or score them.');
  }
}

/** The position after a move, and the move as the log keeps it. It trusts nothing: moves come from files too. */
export function play(rules: Rules, position: Position, move: Move): [Position, Move] {
  const { dice, sides } = rules;
  const type = move?.type;
  checkTiming(rules, position, type);
  switch (type) {
    case 'hold': {
      const indexes = list('bad-die', 'held', move.held, 0, dice).map((index) => checkIndex(index, dice));
      const held = [...new Set(indexes)].sort((a, b) => a - b);
      return [
        { ...position, held },
        { type, held },
      ];
    }
    case 'roll': {
      const faces = checkFaces(move.faces, sides, dice);
      const { hand, held, roll, rollsLeft } = position;
      if (held.some((index) => faces[index] !== hand.faces[index])) fail('bad-die', 'A held die has changed its face.');
      const keepHolds = !!move.keepHolds;
      return [
        {
          ...position,
          hand: { faces },
          held: keepHolds ? held : [],
          roll: roll + 1,
          rollsLeft: rollsLeft - 1,
        },
        { type, faces, ...(keepHolds && { keepHolds }) },
      ];
    }
    case 'enter': {
      const faces = checkFaces(move.faces, sides, dice);
      return [
        { ...position, hand: { faces }, held: [], rollsLeft: 0 },
        { type, faces },
      ];
    }
    case 'score': {
      const { turn, hand, rollsLeft, saved, cards } = position;
      const { category } = move;
      const seat = playerInTurn(position);
      const written = cards.with(seat, cards[seat].score(category, hand));
      const playsAgain = turn + cards.length < cards.length * rules.categories.length;
      const next = startTurn(rules, turn + 1, written, saved.with(seat, rules.saveRolls && playsAgain ? rollsLeft : 0));
      return [isOver(rules, next) ? { ...next, hand, rollsLeft: 0 } : next, { type, category }];
    }
    default:
      return refuse('bad-save', 'Its type', 'roll, hold, enter or score', type);
  }
}
