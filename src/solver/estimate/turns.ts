import { offersFor, type Card } from './card.js';
import type { Forecast } from './forecast.js';
import { blockSize, type Kernel } from './kernel.js';
import { savedLimit, type Plan } from './plan.js';

/** Forecasts are rounded to this many parts of a point, so that their sums are exact and equal moves tie. */
const GRAIN = 256;

/** The worth of an entry whose box is written. It is finite, since the JavaScript kernel does sums with it. */
const CLOSED = -(2 ** 40);

/** Works out one turn exactly, with a forecast for what follows it. It holds the latest turn of each lane's card. */
export class Turns {
  /** How many cards it solves at once. */
  readonly lanes: number;

  readonly #plan: Plan;
  readonly #kernel: Kernel;
  readonly #forecast: Forecast;
  /** The keeps' rows, by the rolls that are left after the one to come. */
  readonly #keeps: Float32Array[] = [];
  /** How many numbers of saved rolls the entries are valued for. */
  #width = 0;

  constructor(plan: Plan, kernel: Kernel, forecast: Forecast) {
    this.lanes = kernel.lanes;
    this.#plan = plan;
    this.#kernel = kernel;
    this.#forecast = forecast;
  }

  /**
   * Solves the turns of up to `lanes` cards with so many open boxes, for every number of rolls up to `rolls`. A turn
   * with more rolls passes through those with fewer, so they cost nothing more.
   */
  solve(cards: Card[], open: number, rolls: number, foresight: number = 1): void {
    const { keeps } = this.#plan;
    const kernel = this.#kernel;
    const { rows, lanes } = kernel;
    this.#width = Math.min(rolls + 1, savedLimit(this.#plan, open - 1) + 1);
    rows.fill(CLOSED, this.#blockAt(0), this.#blockAt(this.#width));
    cards.forEach((card, lane) => this.#valueEntries(card, lane, open, foresight));

    const keepRows = rows.subarray(keeps.rollCount * lanes, keeps.faces.length * lanes);
    for (let left = 0; left < rolls; left++) {
      // Where one more roll saved is worth nothing more, the rolls' rows are still right as they are.
      if (left < this.#width) kernel.score(left);
      if (left) kernel.choose();
      kernel.average();
      (this.#keeps[left] ??= new Float32Array(keepRows.length)).set(keepRows);
    }
  }

  /** The points to come for keeping the dice in this row, with so many rolls left, 1 or more. */
  keepWorth(lane: number, row: number, rollsLeft: number): number {
    return this.#keeps[rollsLeft - 1][(row - this.#plan.keeps.rollCount) * this.lanes + lane];
  }

  /** The points to come before a turn's first roll. */
  turnWorth(lane: number, rolls: number): number {
    return this.keepWorth(lane, this.#plan.keeps.faces.length - 1, rolls);
  }

  /** The points to come after an entry is made with so many rolls left, or far below 0 if its box is written. */
  entryWorth(lane: number, entry: number, rollsLeft: number): number {
    return this.#kernel.rows[this.#blockAt(Math.min(rollsLeft, this.#width - 1)) + entry * this.lanes + lane];
  }

  #blockAt(saved: number): number {
    return (this.#plan.keeps.faces.length + saved * blockSize(this.#plan)) * this.lanes;
  }

  /** Fills a lane of each block. */
  #valueEntries(card: Card, lane: number, open: number, foresight: number): void {
    const plan = this.#plan;
    const { rows, lanes } = this.#kernel;
    const width = this.#width;
    const start = this.#blockAt(0) + lane;
    const stride = blockSize(plan) * lanes;
    const bestZero = plan.entries.length;

    this.#forecast.afterEntries(card, open, width, (entry, worths) => {
      const isZero = entry < plan.boxes.length;
      let worth = -Infinity;
      for (let saved = 0, at = start; saved < width; saved++, at += stride) {
        // A saved roll never does harm, though the fit's error might say so.
        worth = Math.max(worth, Math.floor(foresight * worths[saved] * GRAIN + 0.5) / GRAIN);
        rows[at + entry * lanes] = worth;
        if (isZero && worth > rows[at + bestZero * lanes]) rows[at + bestZero * lanes] = worth;
      }
    });
    plan.jokers.forEach(({ roll }, face) => {
      const { entries, points } = offersFor(plan, card, roll);
      for (let saved = 0, at = start; saved < width; saved++, at += stride) {
        let best = -Infinity;
        for (let box = 0; box < entries.length; box++) {
          best = Math.max(best, points[box] + rows[at + entries[box] * lanes]);
        }
        rows[at + (bestZero + 1 + face) * lanes] = best;
      }
    });
  }
}
