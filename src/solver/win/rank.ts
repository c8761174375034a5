import type { Rules } from '../../rules/types.js';
import { keepsFor, rowOf } from '../keeps.js';
import type { RankedMove } from '../types.js';
import { finisherInTurn, type Standing } from './seats.js';
import { areEqual } from './turn.js';

/** In the last round of a game with several players, gives the ranked moves their chances and orders them by those. */
export function rankToWin(rules: Rules, standing: Standing, moves: RankedMove[]): RankedMove[] {
  const { cards, player, dice, rollsLeft } = standing;
  if (cards.length < 2 || Object.keys(cards[player].boxes).length < rules.categories.length - 1) return moves;

  const finished = cards.slice(0, player).map(({ total }) => total);
  const top = Math.max(-1, ...finished);
  const lead = { total: top, holders: finished.filter((total) => total === top).length };
  const shares = finisherInTurn(rules, standing).sharesInTurn(lead, rollsLeft);
  const keeps = keepsFor(rules);
  const chances = moves.map((move) => shares[rowOf(keeps, move.type === 'keep' ? move.faces : (dice as number[]))]);
  // Equal chances are made the very same number. The sort is stable, so `expected` then decides.
  const descending = [...chances].sort((a, b) => b - a);
  return moves
    .map((move, index) => ({ ...move, chance: descending.find((chance) => areEqual(chance, chances[index]))! }))
    .sort((a, b) => b.chance - a.chance);
}
