import type { Card, GameState } from '../../engine/types.js';
import { sum, times } from '../../rules/data.js';
import type { Rules } from '../../rules/types.js';
import type { Strategy } from '../types.js';
import { cardAfter, stateWith } from './states.js';

/** One way in which a turn can end. */
export interface Ending {
  readonly chance: number;
  readonly category: string;
  readonly points: number;
  /** The card afterwards. */
  readonly card: Card;
  /** The expected final total afterwards. */
  readonly expected: number;
}

/** The most states to rank for one turn, since a hint is worked out on the page's thread. */
const MAX_RANKINGS = 3000;

/** The chances of sets of faces, each set ascending. */
class FaceChances {
  readonly #entries = new Map<string, { faces: readonly number[]; chance: number }>();

  add(faces: readonly number[], chance: number): void {
    const key = faces.join();
    const entry = this.#entries.get(key);
    if (entry) entry.chance += chance;
    else this.#entries.set(key, { faces, chance });
  }

  list(): { faces: readonly number[]; chance: number }[] {
    return [...this.#entries.values()];
  }
}

/** Rolls the dice that these keeps lack. It adds one die at a time, so that keeps which meet share the rest of the work. */
function rollTheRest({ dice, sides }: Rules, keeps: FaceChances): FaceChances {
  const bySize = times(dice + 1, () => new FaceChances());
  for (const { faces, chance } of keeps.list()) bySize[faces.length].add(faces, chance);
  for (let size = 0; size < dice; size++) {
    for (const { faces, chance } of bySize[size].list()) {
      for (let face = 1; face <= sides; face++) {
        const larger = [...faces, face].sort((a, b) => a - b);
        bySize[size + 1].add(larger, chance / sides);
      }
    }
  }
  return bySize[dice];
}

/**
 * Every end of the turn of a player who keeps these faces, rolls, and from then on makes the strategy's first move.
 * It gives nothing if the turn is too long to follow.
 */
export function endingsOf(
  strategy: Strategy,
  card: Card,
  kept: readonly number[],
  rollsLeft: number,
): Ending[] | undefined {
  const { rules } = strategy;
  const endings: Ending[] = [];
  // A set of faces can come up on each roll, and the boxes that may take it are the same every time.
  const seen = new Map<string, GameState>();
  let keeps = new FaceChances();
  keeps.add(kept, 1);
  for (let left = rollsLeft - 1, rankings = 0; left >= 0; left--) {
    const rolls = rollTheRest(rules, keeps).list();
    if ((rankings += rolls.length) > MAX_RANKINGS) return;
    keeps = new FaceChances();
    for (const { faces, chance } of rolls) {
      const key = faces.join();
      if (!seen.has(key)) seen.set(key, stateWith(rules, card, faces, left));
      const state = { ...seen.get(key)!, rollsLeft: left };
      const [move] = strategy.rank(state);
      if (move.type === 'keep') {
        keeps.add(move.faces, chance);
      } else {
        const { category, expected } = move;
        const points = state.options[category];
        endings.push({ chance, category, points, expected, card: cardAfter(rules, state, category) });
      }
    }
  }
  return endings;
}

/** The chance of the endings that pass a test. Dividing by the whole makes it exactly 1 when all of them do. */
export function chanceOf(endings: readonly Ending[], test: (ending: Ending) => boolean): number {
  const total = (some: readonly Ending[]): number => sum(some.map(({ chance }) => chance));
  return total(endings.filter(test)) / total(endings);
}
