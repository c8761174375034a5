import { outlookOf, type Card } from './card.js';
import { Features } from './features.js';
import type { Plan } from './plan.js';

/**
 * The fitted function that stands in for the exact solver's table: the points still to come on a card between turns,
 * its upper bonuses included. Each number of open boxes and each number of saved rolls has its own weights.
 */
export class Forecast {
  readonly features: Features;
  readonly weights: Float64Array;

  readonly #plan: Plan;
  /** Running sums, by saved rolls: for the card as it is, with a box written, and with one entry in that box. */
  readonly #sums: Float64Array[];

  /** Without weights it knows only what a full card is worth. */
  constructor(plan: Plan, weights?: Float64Array) {
    this.#plan = plan;
    this.features = new Features(plan);
    this.#sums = [0, 1, 2].map(() => new Float64Array(plan.mostSaved + 1));
    this.weights = weights ?? new Float64Array(this.weightsAt(plan.boxes.length + 1, 0));
    plan.bonuses.forEach(({ points }, bonus) => (this.weights[this.features.earnedAt(bonus)] = points));
  }

  /** Where the features' weights start, for cards with so many open boxes and saved rolls. */
  weightsAt(open: number, saved: number): number {
    return (open * (this.#plan.mostSaved + 1) + saved) * this.features.count;
  }

  /**
   * Values the card after each entry that it can take, for each number of saved rolls below `width`. An entry changes
   * few features, so only those are weighed again.
   */
  afterEntries(card: Card, open: number, width: number, take: (entry: number, worths: Float64Array) => void): void {
    const { features } = this;
    const { boxes, entries, height, yahtzees } = this.#plan;
    const [ofCard, ofBox, ofEntry] = this.#sums;
    const first = this.weightsAt(open - 1, 0);
    // Every box changes the demands, so they are taken away once for all.
    features.list(card);
    this.#weigh(first, width, ofCard.fill(0), 1, ofCard);
    features.addDemands();
    this.#weigh(first, width, ofCard, -1, ofCard);

    for (let index = 0; index < boxes.length; index++) {
      if (!card.open[index]) continue;
      const box = boxes[index];
      const { bonus } = box;
      const isYahtzee = yahtzees.includes(index);
      // What this box changes is taken away as it is now, and then added as it will be.
      features.addCopies(card, index % height);
      if (isYahtzee) features.addYahtzees(card, card.forfeited);
      if (bonus >= 0) features.addBonus(bonus, outlookOf(this.#plan, card, bonus), card.needs[bonus]);
      this.#weigh(first, width, ofCard, -1, ofBox);

      card.open[index] = 0;
      features.addCopies(card, index % height);
      features.addDemands(box.demands);
      this.#weigh(first, width, ofBox, 1, ofBox);
      const outlook = bonus >= 0 && outlookOf(this.#plan, card, bonus);
      for (const entry of box.entries) {
        const { gain, forfeits } = entries[entry];
        if (isYahtzee) features.addYahtzees(card, card.forfeited || forfeits);
        if (outlook) features.addBonus(bonus, outlook, card.needs[bonus] - gain);
        this.#weigh(first, width, ofBox, 1, ofEntry);
        take(entry, ofEntry);
      }
      card.open[index] = 1;
    }
  }

  /** Adds the listed features' worth to the sums, or takes it away, and empties the list. */
  #weigh(first: number, width: number, sums: Float64Array, sign: 1 | -1, results: Float64Array): void {
    const { weights, features } = this;
    const { indexes, values, length, count } = features;
    for (let saved = 0, at = first; saved < width; saved++, at += count) {
      let total = 0;
      for (let term = 0; term < length; term++) total += values[term] * weights[at + indexes[term]];
      results[saved] = sums[saved] + sign * total;
    }
    features.length = 0;
  }
}
