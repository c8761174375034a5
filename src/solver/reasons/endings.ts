import type { Card, GameState } from '../../engine/types.js';
import { sum } from '../../rules/data.js';
import { allAlike } from '../../rules/patterns.js';
import { keepsFor, rowOf, type Keeps } from '../keeps.js';
import type { Strategy } from '../types.js';
import { cardAfter, stateWith } from './states.js';

/** One way in which a turn can end. */
export interface Ending {
  readonly chance: number;
  readonly dice: readonly number[];
  readonly category: string;
  readonly points: number;
  /** The card afterwards. */
  readonly card: Card;
  /** The expected final total afterwards. */
  readonly expected: number;
}

/** The most states to rank for one turn, since a hint is worked out on the page's thread. */
const MAX_RANKINGS = 3000;

/** Moves each keep's chance on to the rolls that it can lead to, a die at a time. */
function rollTheRest({ rollCount, more }: Keeps, chances: Float64Array): void {
  for (let row = chances.length - 1; row >= rollCount; row--) {
    if (chances[row]) for (const larger of more[row]) chances[larger] += chances[row] / more[row].length;
    chances[row] = 0;
  }
}

/**
 * Every end of the turn of a player who keeps these faces, rolls, and from then on makes the strategy's first move.
 * Of a turn that is too long to follow it gives only the earlier ends, whose chances don't make a whole.
 */
export function followTurn(
  strategy: Strategy,
  card: Card,
  kept: readonly number[],
  rollsLeft: number,
): { endings: Ending[]; isWhole: boolean } {
  const { rules } = strategy;
  const keeps = keepsFor(rules);
  const endings: Ending[] = [];
  // A roll can come up again and again, with the same boxes to take it. And many rolls lead to the same card.
  const states: GameState[] = [];
  const cards = new Map<string, Card>();
  const chances = new Float64Array(keeps.faces.length);
  chances[rowOf(keeps, kept)] = 1;
  for (let left = rollsLeft - 1, rankings = 0; left >= 0; left--) {
    rollTheRest(keeps, chances);
    for (let roll = 0; roll < keeps.rollCount; roll++) {
      const chance = chances[roll];
      if (!chance) continue;
      if (++rankings > MAX_RANKINGS) return { endings, isWhole: false };
      chances[roll] = 0;
      const dice = keeps.faces[roll];
      const state = { ...(states[roll] ??= stateWith(rules, card, dice, left)), rollsLeft: left };
      const [move] = strategy.rank(state);
      if (move.type === 'keep') {
        chances[rowOf(keeps, move.faces)] += chance;
        continue;
      }
      const { category, expected } = move;
      const points = state.options[category];
      const key = `${category} ${points} ${allAlike(dice)}`;
      if (!cards.has(key)) cards.set(key, cardAfter(rules, state, category));
      endings.push({ chance, dice, category, points, expected, card: cards.get(key)! });
    }
  }
  return { endings, isWhole: true };
}

/** The chance of the endings that pass a test. Dividing by the whole makes it exactly 1 when all of them do. */
export function chanceOf(endings: readonly Ending[], test: (ending: Ending) => boolean): number {
  const total = (some: readonly Ending[]): number => sum(some.map(({ chance }) => chance));
  return total(endings.filter(test)) / total(endings);
}
