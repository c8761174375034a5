import type { GameState } from '../engine/types.js';
import { quote } from '../rules/error.js';
import type { Rules } from '../rules/types.js';
import type { Model } from './model.js';
import type { Table } from './plan.js';
import { createRanker, onGrid, type Choice, type Ranker } from './rank.js';
import { reviewGame } from './review.js';
import type { Strategy } from './types.js';

/** What the weaker opponents need of a strategy, kept out of its public shape. */
export const insides = new WeakMap<Strategy, [Ranker, Rules]>();

export function misused(wanted: string, value: unknown): never {
  throw new TypeError(`The solver needs ${wanted}, not ${quote(value)}.`);
}

/** What the player in turn has to choose from: nothing before a roll, or when the game is over. */
export function choiceIn(state: GameState): Choice | undefined {
  const { boxes, total, upperBonus } = state?.cards?.[state.player] ?? misused("an engine's state", state);
  const { status, dice, rollsLeft, options } = state;
  if (status === 'over' || !dice[0]) return;
  return { boxes, banked: total - upperBonus, dice: dice as number[], rollsLeft, options };
}

export function createStrategy(model: Model, table: Table): Strategy {
  const rank = createRanker(model, table);
  const expectedScore = onGrid(table[model.plan.starts[0]]);
  const strategy = Object.freeze<Strategy>({
    expectedScore,
    rank(state) {
      const choice = choiceIn(state);
      return choice ? rank(choice) : [];
    },
    review: (engine) =>
      reviewGame(engine?.toJSON?.() ?? misused('an engine', engine), model.rules, rank, expectedScore),
  });
  insides.set(strategy, [rank, model.rules]);
  return strategy;
}
