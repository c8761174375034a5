// Solo games on one day's dice, in the form in which they are compared.
import { YahtzeeEngine } from '../../engine/engine.js';
import { replay } from '../../engine/replay.js';
import type { Roller } from '../../engine/types.js';
import { playAsExpert } from '../../match/expert-game.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { DayDice } from '../../online/league-protocol.js';
import { YahtzeeError } from '../../rules/error.js';
import type { Rules } from '../../rules/types.js';

export interface Roll {
  readonly faces: readonly number[];
  /** The dice that stayed for the next roll. A round's last roll has none. */
  held?: readonly number[];
}

export interface Round {
  readonly rolls: readonly Roll[];
  readonly category: string;
  readonly points: number;
  /** The card's total afterwards, with its bonuses. */
  readonly total: number;
}

export function roundsOf({ rules, moves, state }: YahtzeeEngine): Round[] {
  const rounds: Round[] = [];
  let rolls: Roll[] = [];
  for (const { before, move, after } of replay(rules, 1, moves)) {
    if (move.type === 'roll') {
      if (rolls.length) rolls.at(-1)!.held = before.held;
      rolls.push({ faces: move.faces });
    } else if (move.type === 'score') {
      const { category } = move;
      rounds.push({ rolls, category, points: state.cards[0].boxes[category]!, total: after.cards[0].total });
      rolls = [];
    }
  }
  return rounds;
}

/** There is none if the expert needs a face that the server hasn't sent, after saving very many rolls. */
export function expertsRounds(solution: ReadySolution, rules: Rules, { faces }: DayDice): Round[] | undefined {
  const roller: Roller = ({ round, roll, index }) => faces[round - 1]?.[roll - 1]?.[index];
  try {
    return roundsOf(playAsExpert(solution, new YahtzeeEngine({ rules, roller })));
  } catch (error) {
    if (!(error instanceof YahtzeeError)) throw error;
  }
}
