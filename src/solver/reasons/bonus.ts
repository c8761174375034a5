import type { Card, GameState } from '../../engine/types.js';
import { has, sum } from '../../rules/data.js';
import type { Category, Rules } from '../../rules/types.js';
import type { Strategy } from '../types.js';
import { canFollow, chanceOf, endingsOf } from './endings.js';
import { cardAfter, cardInTurn } from './states.js';
import type { Reason } from './types.js';

/** No roll scores more than this in a box. */
function ceilingOf({ dice, sides }: Rules, { pattern, score, wild }: Category): number {
  if (typeof score === 'number') return score;
  return dice * (pattern.type === 'face' && score === 'matched' && !wild ? pattern.face : sides);
}

/**
 * The chance that a card between two turns ends with the upper bonus. Before the last turn it is known only if the
 * bonus is earned or out of reach: anything else would take a second solve.
 */
function bonusChance(strategy: Strategy, card: Card): number | undefined {
  const { rules } = strategy;
  if (card.upperBonus) return 1;
  const open = rules.categories.filter(({ id }) => !has(card.boxes, id));
  const toCome = sum(open.filter(({ section }) => section === 'upper').map((box) => ceilingOf(rules, box)));
  if (card.upperSubtotal + toCome < rules.upperBonus!.threshold) return 0;
  if (open.length > 1 || !canFollow(rules, rules.rolls)) return;
  return chanceOf(endingsOf(strategy, card, [], rules.rolls), (ending) => ending.card.upperBonus > 0);
}

/** What writing a box does for the upper bonus that writing the other doesn't, where that can be known exactly. */
export function bonusReason(strategy: Strategy, state: GameState, box: string, other?: string): Reason | undefined {
  const { rules } = strategy;
  if (!rules.upperBonus?.points || cardInTurn(state).upperBonus) return;
  const card = cardAfter(rules, state, box);
  if (card.upperBonus) return { type: 'earns-bonus', points: card.upperBonus };
  if (other === undefined) return;

  const chance = bonusChance(strategy, card);
  if (chance === 0) return;
  const otherChance = bonusChance(strategy, cardAfter(rules, state, other));
  if (otherChance === undefined) return;
  if (chance === undefined) return otherChance === 0 ? { type: 'bonus-at-stake', category: other } : undefined;
  // Chances that are shown as the same percentage would explain nothing.
  return chance - otherChance >= 0.01 ? { type: 'bonus-chance', chance, category: other, otherChance } : undefined;
}
