import type { GameState } from '../engine/types.js';
import { quote } from '../rules/error.js';
import type { Choice, Evaluator } from './evaluator.js';
import { reviewGame } from './review.js';
import type { Strategy } from './types.js';
import { rankToWin } from './win/rank.js';

export function refuseArgument(wanted: string, value: unknown): never {
  throw new TypeError(`The solver needs ${wanted}, not ${quote(value)}.`);
}

/** What the player in turn has to choose from: nothing before a roll, or when the game is over. */
export function choiceIn(state: GameState): Choice | undefined {
  const { boxes, total, upperBonus } = state?.cards?.[state.player] ?? refuseArgument("an engine's state", state);
  const { status, dice, rollsLeft, options } = state;
  if (status === 'over' || !dice[0]) return;
  return { boxes, banked: total - upperBonus, dice: dice as number[], rollsLeft, options };
}

/** Gives any evaluator the public shape of a strategy. */
export function createStrategy(evaluator: Evaluator): Strategy {
  return Object.freeze<Strategy>({
    rules: evaluator.rules,
    exact: evaluator.exact,
    expectedScore: evaluator.expectedScore,
    rank(state, options) {
      const foresight = options?.foresight ?? 1;
      if (typeof foresight !== 'number' || !(foresight >= 0 && foresight <= 1)) {
        refuseArgument('a foresight from 0 to 1', foresight);
      }
      const goal = options?.goal;
      if (goal !== undefined && goal !== 'win') refuseArgument('the goal "win", or none', goal);
      const choice = choiceIn(state);
      if (!choice) return [];
      const moves = evaluator.rank(choice, foresight);
      return goal ? rankToWin(evaluator.rules, state, moves) : moves;
    },
    review: (engine) => reviewGame(engine?.toJSON?.() ?? refuseArgument('an engine', engine), evaluator),
  });
}
