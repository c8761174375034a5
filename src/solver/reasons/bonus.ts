import type { Card, GameState } from '../../engine/types.js';
import { columnBonus, columnsOf, sectionSum, type Column } from '../../rules/columns.js';
import { has, sum } from '../../rules/data.js';
import { findCategory } from '../../rules/resolve.js';
import type { Category, Rules } from '../../rules/types.js';
import type { Strategy } from '../types.js';
import { chanceOf, followTurn } from './endings.js';
import { cardAfter, cardInTurn, nextRolls } from './states.js';
import type { Reason } from './types.js';

/** No roll scores more than this in a box, before its column multiplies it. */
function ceilingOf({ dice, sides }: Rules, { pattern, score, wild }: Category): number {
  if (typeof score === 'number') return score;
  return dice * (pattern.type === 'face' && score === 'matched' && !wild ? pattern.face : sides);
}

/**
 * The chance that a card between two turns ends with a column's upper bonus. Before the last turn it is known only if
 * the bonus is earned or out of reach: anything else would take a second solve.
 */
function bonusChance(strategy: Strategy, column: Column, card: Card, rolls: number): number | undefined {
  const { rules } = strategy;
  const { categories, multiplier } = column;
  const earned = ({ boxes }: Card): boolean => columnBonus(rules, column, boxes) > 0;
  const isOpen = ({ id }: Category): boolean => !has(card.boxes, id);
  if (earned(card)) return 1;
  const toCome = sum(categories.map((box) => (box.section === 'upper' && isOpen(box) ? ceilingOf(rules, box) : 0)));
  if (sectionSum(categories, card.boxes, 'upper') / multiplier + toCome < rules.upperBonus!.threshold) return 0;
  if (rules.categories.filter(isOpen).length > 1) return;
  const { endings, isWhole } = followTurn(strategy, card, [], rolls);
  return isWhole ? chanceOf(endings, (ending) => earned(ending.card)) : undefined;
}

/** What writing a box does for the upper bonus that writing the other doesn't, where that can be known exactly. */
export function bonusReason(strategy: Strategy, state: GameState, box: string, other?: string): Reason | undefined {
  const { rules } = strategy;
  if (!rules.upperBonus?.points) return;
  const card = cardAfter(rules, state, box);
  const points = card.upperBonus - cardInTurn(state).upperBonus;
  if (points) return { type: 'earns-bonus', points };
  if (other === undefined) return;

  // With columns, the bonus in question is the one that the other box would spoil, or else the one that this box helps.
  const otherBox = findCategory(rules, other);
  const telling = otherBox.section === 'upper' ? otherBox : findCategory(rules, box);
  const column = columnsOf(rules).find(({ categories }) => categories.includes(telling))!;
  const rolls = nextRolls(rules, state.rollsLeft);
  const chance = bonusChance(strategy, column, card, rolls);
  if (chance === 0) return;
  const otherChance = bonusChance(strategy, column, cardAfter(rules, state, other), rolls);
  if (otherChance === undefined) return;
  if (chance === undefined) return otherChance === 0 ? { type: 'bonus-at-stake', category: other } : undefined;
  // Chances that are shown as the same percentage would explain nothing.
  return chance - otherChance >= 0.01 ? { type: 'bonus-chance', chance, category: other, otherChance } : undefined;
}
