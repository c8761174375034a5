import { columnBonus, columnsOf, sectionSum } from '../rules/columns.js';
import { has, sum } from '../rules/data.js';
import { fail, quote } from '../rules/error.js';
import { extraBonusFor, extraBonusIn, optionsFor } from '../rules/options.js';
import { findCategory, resolveRules } from '../rules/resolve.js';
import type { Boxes, Rules, RulesInput } from '../rules/types.js';
import { checkFaces, rolled } from './die.js';
import type { Hand } from './hand.js';

/** What is written on a card. The class isn't exported, so a program can fill a card only through `score()`. */
class Entries {
  constructor(
    readonly boxes: Boxes = {},
    readonly yahtzeeBonus: number = 0,
  ) {}
}

/** One player's boxes, bonuses and totals. Immutable. */
export class Scorecard {
  readonly #rules: Rules;

  /** The written boxes only. */
  readonly boxes: Boxes;
  /** The sum of the upper boxes. */
  readonly upperSubtotal: number;
  /** The upper bonus, from the moment it is earned. With columns, the sum of theirs. */
  readonly upperBonus: number;
  /** The upper subtotal and bonus. */
  readonly upperTotal: number;
  /** The bonuses for further Yahtzees. */
  readonly yahtzeeBonus: number;
  /** The lower boxes and the Yahtzee bonuses. */
  readonly lowerTotal: number;
  /** The upper and lower totals. */
  readonly total: number;

  /** A blank card. */
  constructor(rules?: RulesInput);
  /** @internal */
  constructor(rules: Rules, entries: Entries);
  constructor(rules?: RulesInput, entries?: Entries) {
    const { boxes, yahtzeeBonus } = entries instanceof Entries ? entries : new Entries();
    this.#rules = resolveRules(rules);
    const { categories } = this.#rules;

    this.boxes = Object.freeze(boxes);
    this.upperSubtotal = sectionSum(categories, boxes, 'upper');
    this.upperBonus = sum(columnsOf(this.#rules).map((column) => columnBonus(this.#rules, column, boxes)));
    this.upperTotal = this.upperSubtotal + this.upperBonus;
    this.yahtzeeBonus = yahtzeeBonus;
    this.lowerTotal = sectionSum(categories, boxes, 'lower') + yahtzeeBonus;
    this.total = this.upperTotal + this.lowerTotal;
    Object.freeze(this);
  }

  /** A new card with the hand written into a box, jokers and bonuses included. */
  score(category: string, hand: Pick<Hand, 'faces'>): Scorecard {
    const rules = this.#rules;
    const faces = checkFaces(hand?.faces && rolled(hand.faces), rules.sides, rules.dice);
    const box = findCategory(rules, category);
    if (has(this.boxes, category)) fail('category-taken', `${quote(category)} is already written. Choose an open box.`);
    const options = optionsFor(rules, this.boxes, faces);
    if (!has(options, category)) {
      fail(
        'joker-restricted',
        `This joker can't go in ${quote(category)}. Choose ${Object.keys(options).join(' or ')}.`,
      );
    }
    const bonus = this.yahtzeeBonus + extraBonusIn(box, options[category], extraBonusFor(rules, this.boxes, faces));
    return new Scorecard(rules, new Entries({ ...this.boxes, [category]: options[category] }, bonus));
  }
}

/**
 * A card as it stood, for the server to go on from a position that it has stored. Nothing is checked.
 *
 * @internal
 */
export const restoreCard = (rules: Rules, boxes: Boxes, yahtzeeBonus: number): Scorecard =>
  new Scorecard(rules, new Entries(boxes, yahtzeeBonus));
