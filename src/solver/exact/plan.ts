import type { DiceSteps } from './keeps.js';

/**
 * A card is one word of bits and an upper subtotal. The word's low bits are its *key*: the written boxes that sway
 * bonuses and jokers, and whether `yahtzee` holds points. The high bits are the written *plain* boxes, which sway
 * nothing else. A *state* is a key with a subtotal, and the table holds the points still to come at
 * `plain * states + state`.
 *
 * A turn is worked out in numbered *rows*, each with one value for a card: first the 462 keeps, whose rows double as
 * scratch space until the rolls are scored.
 */
export interface Plan extends DiceSteps, Scoring, States {
  readonly rolls: number;
  readonly threshold: number;
  readonly bonus: number;
  readonly extra: number;
  /** Whether the points run too high for 32-bit floats. */
  readonly wide: boolean;
}

/** One box taking one number of points. */
export interface Outcome {
  /** The bits that it sets in the card's word. */
  readonly marks: number;
  readonly points: number;
  /** What it adds to the upper subtotal. */
  readonly gain: number;
}

/** The rules, as bits and steps. */
export interface Scoring {
  /** How many bits a key has. The highest says that `yahtzee` holds points. */
  readonly keyBits: number;
  /** The plain boxes, all written. */
  readonly allPlain: number;
  /** Each has a row, counting from the first after the rolls. Those of the key's boxes come first. */
  readonly outcomes: Outcome[];
  /** Runs of maxima, which give each roll its best outcome. */
  readonly scoring: Int32Array;
  /** How many rows a turn needs. */
  readonly rowCount: number;
  /** The bit of the `yahtzee` box, or 0 if that box sways nothing. */
  readonly yahtzee: number;
  /** The bits of the lower boxes. */
  readonly lower: number;
  /** By face: the bits of its own boxes, and the rows with the best outcome of five alike, as `jokerRow` picks them. */
  readonly jokers: { readonly own: number; readonly rows: number[] }[];
}

/** The states that can arise and that differ in what is still to come. */
export interface States {
  /** Fullest first, so that a state depends only on earlier blocks. */
  readonly keys: number[];
  /** By key: its first state, and the one after its last. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** By state: the lowest subtotal that it stands for. */
  readonly subtotals: Uint16Array;
}

export type Table = Float32Array | Float64Array;

/** The states of a block are solved side by side. The first block holds no card: closed boxes lead there. */
export const BLOCK = 16;

/** The state of a card. */
export function findState({ starts, ends, subtotals }: States, key: number, subtotal: number): number {
  let low = starts[key];
  for (let high = ends[key]; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (subtotals[middle] > subtotal) high = middle;
    else low = middle;
  }
  return low;
}

/** The row that holds the best outcome of five alike on this card. `face` counts from 0. */
export function jokerRow({ jokers, yahtzee, lower }: Scoring, card: number, face: number): number {
  const { own, rows } = jokers[face];
  return rows[~card & yahtzee ? 0 : ~card & own ? 1 : ~card & lower ? 2 : 3];
}
