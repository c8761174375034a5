import type { Keeps } from '../keeps.js';

/** Values this close differ only by rounding. It is a share of them, since a tiny chance still beats none. */
const ROUNDING = 1e-12;

/** Whether two values, neither of them negative, are the same but for rounding. */
export const areEqual = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING * b;

/** The links between sets of dice, laid out flat for the loops below. */
export interface Links {
  readonly rollCount: number;
  readonly rowCount: number;
  readonly sides: number;
  /** For each keep in turn, the rows with one die more. */
  readonly more: Int32Array;
  /** For each row from the last, the rows with one die fewer, and then -1. */
  readonly fewer: Int32Array;
}

/** Lays out the keeps' links. */
export const linksOf = ({ rollCount, more, fewer }: Keeps): Links => ({
  rollCount,
  rowCount: fewer.length,
  sides: more[rollCount].length,
  more: Int32Array.from(more.flat()),
  fewer: Int32Array.from(
    fewer
      .map((rows) => [...rows, -1])
      .reverse()
      .flat(),
  ),
});

/** Gives each roll the value of its pick, and then makes each keep the mean of those with one die more. */
function followPicks({ rollCount, rowCount, sides, more }: Links, picks: Int32Array, values: Float64Array): void {
  for (let roll = 0; roll < rollCount; roll++) values[roll] = values[picks[roll]];
  for (let row = rollCount, at = 0; row < rowCount; row++) {
    let total = 0;
    for (const end = at + sides; at < end; at++) total += values[more[at]];
    values[row] = total / sides;
  }
}

/** Gives each row the best row within it. Of equal ones it takes the largest, as `rank` does. */
function pickBest({ rowCount, fewer }: Links, picks: Int32Array, values: Float64Array, tieBreaks: Float64Array): void {
  for (let row = rowCount - 1, at = 0; row >= 0; row--, at++) {
    let best = row;
    let value = values[row];
    for (; fewer[at] >= 0; at++) {
      const other = picks[fewer[at]];
      const gain = values[other] - value;
      if (gain < -ROUNDING * value || other === best) continue;
      if (
        gain > ROUNDING * value ||
        (areEqual(tieBreaks[other], tieBreaks[best]) ? other < best : tieBreaks[other] > tieBreaks[best])
      ) {
        best = other;
        value = values[other];
      }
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
    private readonly links: Links,
    private readonly endings: readonly Float64Array[],
  ) {
    // After the last roll, there is only stopping.
    this.#picks = new Int32Array(links.rowCount);
    for (let roll = 0; roll < links.rollCount; roll++) this.#picks[roll] = roll;
    this.values = endings.map((ending) => {
      const values = new Float64Array(links.rowCount);
      values.set(ending);
      return values;
    });
  }

  /** Puts one more roll before the others. After it, `tieBreaks` decides between choices that are worth the same. */
  addRoll(tieBreaks: Float64Array = this.values[0]): void {
    if (this.#hasRolled) pickBest(this.links, this.#picks, this.values[0], tieBreaks);
    this.#hasRolled = true;
    this.values.forEach((values, index) => {
      followPicks(this.links, this.#picks, values);
      values.set(this.endings[index]);
    });
  }
}
