import { demandsOf, NO_DEMANDS, outlookOf, type Card, type Outlook } from './card.js';
import type { Demands, Plan } from './plan.js';

/** Logistic curves of a bonus's slack, in standard deviations. Each is centred one further on than the last. */
const STEEPNESS = 1.7;
const CURVES = [-2, -1, 0, 1, 2].map((centre) => Math.exp(STEEPNESS * centre));

/** With columns, the numbers of a box's open copies that are told apart. */
const COPY_COUNTS = 2;
/** How many features the other parts of a card have. */
const DEMAND_PAIRS = 6;
const YAHTZEE_STATES = 2;
const PER_BONUS = CURVES.length + 4;

/**
 * A list of a card's features: the numbers whose weighted sum estimates the points still to come. Only those that
 * aren't 0 are listed. Each `add` method lists one part of a card, so that a caller can tell what a move changes.
 */
export class Features {
  /** How many features there are. The first is always 1. */
  readonly count: number;
  /** How many are listed. */
  length = 0;
  /** The listed features' indexes, and beside them their values. */
  readonly indexes: Int32Array;
  readonly values: Float64Array;

  readonly #plan: Plan;
  readonly #perRow: number;
  readonly #demandsAt: number;
  readonly #yahtzeesAt: number;
  #demands = NO_DEMANDS;

  constructor(plan: Plan) {
    const columns = plan.boxes.length / plan.height;
    this.#plan = plan;
    this.#perRow = columns > 1 ? columns + COPY_COUNTS : 1;
    this.#demandsAt = 1 + plan.height * this.#perRow;
    this.#yahtzeesAt = this.#demandsAt + DEMAND_PAIRS;
    this.count = this.earnedAt(plan.bonuses.length);
    this.indexes = new Int32Array(this.count);
    this.values = new Float64Array(this.count);
  }

  /** The feature that says whether a bonus is earned. It is the first of that bonus's. */
  earnedAt(bonus: number): number {
    return this.#yahtzeesAt + YAHTZEE_STATES + bonus * PER_BONUS;
  }

  /** Lists all of a card's features afresh, in the order of their indexes. */
  list(card: Card): void {
    this.length = 0;
    this.#add(0, 1);
    for (let row = 0; row < this.#plan.height; row++) this.addCopies(card, row);
    this.#demands = demandsOf(this.#plan, card);
    this.addDemands();
    this.addYahtzees(card, card.forfeited);
    for (let bonus = 0; bonus < card.needs.length; bonus++) {
      this.addBonus(bonus, outlookOf(this.#plan, card, bonus), card.needs[bonus]);
    }
  }

  /**
   * Which copies of the box in this row of the card are open. With columns, also whether at least one and at least two
   * are, since copies compete for the same rolls.
   */
  addCopies({ open }: Card, row: number): void {
    let index = 1 + row * this.#perRow;
    let copies = 0;
    for (let box = row; box < open.length; box += this.#plan.height, index++) {
      if (open[box]) this.#add(index, 1);
      copies += open[box];
    }
    for (let copy = 0; this.#perRow > 1 && copy < Math.min(copies, COPY_COUNTS); copy++) this.#add(index + copy, 1);
  }

  /**
   * The products of the open boxes' summed demands, since two hard boxes together are worth less than the two apart.
   * The card is the one last listed, `without` one box if that is given.
   */
  addDemands(without: Demands = NO_DEMANDS): void {
    const stake = this.#demands.stake - without.stake;
    const hardness = this.#demands.hardness - without.hardness;
    const upper = this.#demands.upper - without.upper;
    const index = this.#demandsAt;
    this.#add(index, stake * stake);
    this.#add(index + 1, stake * hardness);
    this.#add(index + 2, hardness * hardness);
    this.#add(index + 3, upper * stake);
    this.#add(index + 4, upper * hardness);
    this.#add(index + 5, upper * upper);
  }

  /** Whether further Yahtzees earn their bonus, or may yet. */
  addYahtzees({ open }: Card, forfeited: boolean): void {
    const { yahtzees } = this.#plan;
    if (yahtzees.length && !forfeited) this.#add(this.#yahtzeesAt + Number(yahtzees.some((box) => open[box])), 1);
  }

  /** How near a column is to its upper bonus. */
  addBonus(bonus: number, { count, mean, variance, most, step }: Outlook, need: number): void {
    let index = this.earnedAt(bonus);
    if (need <= 0) return this.#add(index, 1);
    if (need > most) return;
    // With only sixes open, 13 points are as hard to get as 18.
    const slack = (mean - (Math.ceil(need / step) - 0.5) * step) / (Math.sqrt(variance) || 1);
    const odds = Math.exp(-STEEPNESS * slack);
    this.#add(++index, 1);
    for (let curve = 0; curve < CURVES.length; curve++) this.#add(++index, 1 / (1 + odds * CURVES[curve]));
    // Chasing the bonus costs more, the more boxes it depends on.
    const chance = 1 / (1 + odds);
    const share = count / this.#plan.bonuses[bonus].boxes.length;
    this.#add(++index, share * chance);
    this.#add(index + 1, share * chance * (1 - chance) * 4);
  }

  #add(index: number, value: number): void {
    this.indexes[this.length] = index;
    this.values[this.length++] = value;
  }
}
