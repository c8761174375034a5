import type { Keeps } from '../keeps.js';

/** The rules as plain numbers, which is all that the Worker gets. Points are already multiplied by their column. */
export interface Plan {
  readonly sides: number;
  readonly rolls: number;
  /** The most saved rolls that are told apart: 0 without `saveRolls`. */
  readonly mostSaved: number;
  readonly keeps: Keeps;
  readonly boxes: Box[];
  /** How many boxes a column has. A box's copies lie this far apart. */
  readonly height: number;
  /** The upper bonus of each column, or none. */
  readonly bonuses: Bonus[];
  /** The first are the boxes' zeros, in the boxes' order. */
  readonly entries: Entry[];
  /** The `yahtzee` boxes, if they govern jokers or a bonus. */
  readonly yahtzees: number[];
  /** By face from 0, if there are such boxes: the roll of all alike, and the face's own boxes. */
  readonly jokers: { readonly roll: number; readonly own: number[] }[];
  /** What each box offers for each roll, and after those for each joker on each kind of card. */
  readonly offers: Offers[];
}

/** One box of one column. */
export interface Box {
  /** Whether it is in the lower section. */
  readonly lower: boolean;
  /** The bonus that it counts toward, or -1. */
  readonly bonus: number;
  /** The ways to write it, as indexes into `entries`. The first is for a zero. */
  readonly entries: number[];
  /** The mean and variance of what a player who goes for the box adds to the upper subtotal. */
  readonly mean: number;
  readonly variance: number;
  /** The most that it can add, and the greatest number that divides all that it can add. */
  readonly most: number;
  readonly step: number;
  readonly demands: Demands;
}

/** How a box, or some together, compete with the other open boxes for luck and for rolls. A box's are from 0 to 1. */
export interface Demands {
  /** How far its best points are above those of an average roll. */
  stake: number;
  /** How seldom a roll comes near its best points. */
  hardness: number;
  /** Above 0 if it counts toward an upper bonus. Then it has neither of the others. */
  upper: number;
}

/** One column's upper bonus. */
export interface Bonus {
  readonly threshold: number;
  readonly points: number;
  /** Its column's. Every subtotal is a multiple of it. */
  readonly multiplier: number;
  readonly boxes: number[];
}

/** A box being written, told apart only by what matters to later turns. */
export interface Entry {
  readonly box: number;
  /** What it adds to the upper subtotal. */
  readonly gain: number;
  /** Whether it is a zero in a `yahtzee` box, which ends the hope of a bonus for further Yahtzees. */
  readonly forfeits: boolean;
}

/** By box: the entry that some dice would make, and their points with any Yahtzee bonus, or -Infinity if barred. */
export interface Offers {
  readonly entries: number[];
  readonly points: number[];
}

/** The most saved rolls that are told apart at the start of a turn, when so many boxes are open. */
export const savedLimit = ({ mostSaved, rolls, boxes }: Plan, open: number): number =>
  open && Math.min(mostSaved, (rolls - 1) * (boxes.length - open));

/** The greatest common divisor. With 0 it is the other number. */
export const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);
