import type { ComputerLevel, GameState } from '../engine/types.js';
import { has, oneOf } from '../rules/data.js';
import { fail } from '../rules/error.js';
import { countFace, points } from '../rules/patterns.js';
import type { Rules } from '../rules/types.js';
import { moveName, type Choice } from './evaluator.js';
import { choiceIn, refuseArgument } from './strategy.js';
import type { RankedMove, RankOptions, Strategy } from './types.js';

/** The ways in which a weaker player goes wrong. */
interface Habits {
  /** What a point in a later turn seems worth. With little, Chance goes early and the upper bonus is neglected. */
  readonly foresight: number;
  /** Whether it sees four dice worth keeping that aren't alike, as for a straight or a full house. */
  readonly seesDraws: boolean;
  /** It takes a box that pays this share of what rolling on would bring. */
  readonly content: number;
}

const HABITS: Record<ComputerLevel, Habits | null> = {
  easy: { foresight: 0, seesDraws: false, content: 0.5 },
  medium: { foresight: 0.1, seesDraws: true, content: 1 },
  expert: null,
};

/** Anybody drops a habit that would bring less than this share of what the best move brings. */
const HOPELESS = 0.3;

/** Picks from the moves as this player values them, best first. */
function followHabits(seen: RankedMove[], { dice, boxes }: Choice, rules: Rules, habits: Habits): RankedMove {
  const [best] = seen;
  const open = rules.categories.filter(({ id }) => !has(boxes, id));
  // The chief habit is to chase the commonest face, if any open box has a use for it.
  const [chased] = dice
    .filter((face) => open.some((category) => points(category, Array(rules.dice).fill(face))))
    .sort((a, b) => countFace(dice, b) - countFace(dice, a) || b - a);
  if (!chased || open.length < 2) return best;
  if (habits.seesDraws && best.type === 'keep' && best.faces.length === 4) return best;

  const alike = dice.filter((face) => face === chased);
  const obvious = seen.find((move) => move.type === 'score' || moveName(move) === alike.join())!;
  const worth = ({ expected }: RankedMove): number => expected - seen.at(-1)!.expected;
  const move = worth(obvious) < HOPELESS * worth(best) ? best : obvious;
  // Nobody stops one die short of a Yahtzee.
  if (move.type === 'score' || alike.length > 3) return move;
  const box = seen.find(({ type }) => type === 'score')!;
  return box.expected > habits.content * move.expected ? box : move;
}

/**
 * A computer's move, as one of `strategy.rank(state)`. The same state gives the same move.
 * With `goal: 'win'` the expert plays the last round for the best chance to win. The other levels ignore it.
 * Throws `not-rolled` before the turn's first roll, and `game-over` after the game.
 */
export function chooseMove(
  state: GameState,
  level: ComputerLevel,
  strategy: Strategy,
  options?: Pick<RankOptions, 'goal'>,
): RankedMove {
  const habits = HABITS[oneOf('bad-players', 'The level', level, Object.keys(HABITS) as ComputerLevel[])];
  if (typeof strategy?.rank !== 'function') refuseArgument('the strategy that solve() resolves to', strategy);
  const choice =
    choiceIn(state) ??
    (state.status === 'over'
      ? fail('game-over', 'The game is over. Start a new one.')
      : fail('not-rolled', 'There is no move to choose yet. Roll first.'));
  if (!habits) return strategy.rank(state, { goal: options?.goal })[0];
  const moves = strategy.rank(state);
  const seen = strategy
    .rank(state, { foresight: habits.foresight })
    .map((move) => ({ ...move, expected: move.expected - choice.banked }));
  const name = moveName(followHabits(seen, choice, strategy.rules, habits));
  return moves.find((move) => moveName(move) === name)!;
}
