// The states that a reason looks ahead to. They hold one player's card, which is all that a strategy looks at.
import type { Card, GameState } from '../../engine/types.js';
import { columnBonus, columnsOf } from '../../rules/columns.js';
import { sum } from '../../rules/data.js';
import { extraBonusFor, extraBonusIn, optionsFor } from '../../rules/options.js';
import { findCategory } from '../../rules/resolve.js';
import type { Rules } from '../../rules/types.js';

export const cardInTurn = ({ cards, player }: GameState): Card => cards[player];

/** The state of a player with this card who sees these dice. */
export function stateWith(rules: Rules, card: Card, dice: readonly number[], rollsLeft: number): GameState {
  return {
    status: 'playing',
    round: Object.keys(card.boxes).length + 1,
    player: 0,
    dice,
    held: dice.map(() => false),
    rollsLeft,
    options: optionsFor(rules, card.boxes, dice),
    cards: [card],
    winners: [],
    canUndo: false,
  };
}

/** The card of the player in turn, once the dice are written into this box. */
export function cardAfter(rules: Rules, state: GameState, category: string): Card {
  const card = cardInTurn(state);
  const points = state.options[category];
  const box = findCategory(rules, category);
  const boxes = Object.freeze({ ...card.boxes, [category]: points });
  const upperPoints = box.section === 'upper' ? points : 0;
  const extra = extraBonusIn(box, points, extraBonusFor(rules, card.boxes, state.dice as number[]));
  const upperSubtotal = card.upperSubtotal + upperPoints;
  const upperBonus = upperPoints
    ? sum(columnsOf(rules).map((column) => columnBonus(rules, column, boxes)))
    : card.upperBonus;
  const lowerTotal = card.lowerTotal + points - upperPoints + extra;
  return {
    name: card.name,
    boxes,
    upperSubtotal,
    upperBonus,
    upperTotal: upperSubtotal + upperBonus,
    yahtzeeBonus: card.yahtzeeBonus + extra,
    lowerTotal,
    total: upperSubtotal + upperBonus + lowerTotal,
  };
}

/** The rolls of the turn that follows one which ended with so many left. */
export const nextRolls = ({ rolls, saveRolls }: Rules, rollsLeft: number): number =>
  rolls + (saveRolls ? rollsLeft : 0);
