import type { Keeps } from '../estimate/keeps.js';

/** Whether two values differ only by rounding. The test is relative, since a tiny chance still beats none. */
export const areEqual = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 * (a + b);

/** Makes each keep the mean of those with one die more. */
function takeMeans({ rollCount, more }: Keeps, values: Float64Array): void {
  for (let row = rollCount; row < values.length; row++) {
    const larger = more[row];
    let total = 0;
    for (let face = 0; face < larger.length; face++) total += values[larger[face]];
    values[row] = total / larger.length;
  }
}

/** Gives each row the best row within it. Of equal ones it takes the largest, as `rank` does. */
function pickBest({ fewer }: Keeps, picks: Int32Array, values: Float64Array, tieBreaks: Float64Array): void {
  for (let row = picks.length - 1; row >= 0; row--) {
    const smaller = fewer[row];
    let best = row;
    for (let index = 0; index < smaller.length; index++) {
      const other = picks[smaller[index]];
      if (other === best) continue;
      const by = areEqual(values[other], values[best]) ? tieBreaks : values;
      if (areEqual(by[other], by[best]) ? other < best : by[other] > by[best]) best = other;
    }
    picks[row] = best;
  }
}

/** One turn, worked out backwards from its end, a roll at a time. */
export class Turn {
  /**
   * For each list of endings, by row: what a keep is worth with the rolls added so far, and what it is worth to stop
   * at a whole roll. The player plays for the first list, and any others follow from those choices.
   */
  readonly values: Float64Array[];
  readonly #picks: Int32Array;
  #hasRolled = false;

  /** Each list of `endings` has the worth of stopping at each whole roll. None is negative. */
  constructor(
    private readonly keeps: Keeps,
    private readonly endings: readonly (readonly number[])[],
  ) {
    this.#picks = new Int32Array(keeps.faces.length);
    this.values = endings.map((ending) => {
      const values = new Float64Array(keeps.faces.length);
      values.set(ending);
      return values;
    });
  }

  /** Puts one more roll before the others. After it, `tieBreaks` decides between choices that are worth the same. */
  addRoll(tieBreaks: Float64Array = this.values[0]): void {
    const { keeps, values, endings } = this;
    const picks = this.#picks;
    if (this.#hasRolled) pickBest(keeps, picks, values[0], tieBreaks);
    for (const [index, list] of values.entries()) {
      if (this.#hasRolled) for (let roll = 0; roll < keeps.rollCount; roll++) list[roll] = list[picks[roll]];
      takeMeans(keeps, list);
      list.set(endings[index]);
    }
    this.#hasRolled = true;
  }
}
