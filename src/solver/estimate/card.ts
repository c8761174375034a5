import { greatestDivisor, type Demands, type Offers, type Plan } from './plan.js';

/** All that matters to later turns of a player's card. */
export interface Card {
  /** By box: 1 if it is open. */
  readonly open: Uint8Array;
  /** By bonus: the points that it still needs. */
  readonly needs: Int32Array;
  /** Whether a `yahtzee` box holds 0. */
  forfeited: boolean;
}

/** What a column's open upper boxes can still add to its subtotal. `Box` explains the numbers. */
export interface Outlook {
  count: number;
  mean: number;
  variance: number;
  most: number;
  step: number;
}

/** A card with nothing written. */
export const blankCard = ({ boxes, bonuses }: Plan): Card => ({
  open: new Uint8Array(boxes.length).fill(1),
  needs: new Int32Array(bonuses.length).map((_, bonus) => bonuses[bonus].threshold),
  forfeited: false,
});

/** Makes an entry on the card, in place. */
export function write({ entries, boxes }: Plan, card: Card, entry: number): void {
  const { box, gain, forfeits } = entries[entry];
  card.open[box] = 0;
  card.forfeited ||= forfeits;
  if (gain) card.needs[boxes[box].bonus] -= gain;
}

/** The outlook for one column's bonus on this card. */
export function outlookOf({ bonuses, boxes }: Plan, { open }: Card, bonus: number): Outlook {
  const outlook = { count: 0, mean: 0, variance: 0, most: 0, step: 0 };
  for (const box of bonuses[bonus].boxes) {
    if (!open[box]) continue;
    const { mean, variance, most, step } = boxes[box];
    outlook.count++;
    outlook.mean += mean;
    outlook.variance += variance;
    outlook.most += most;
    outlook.step = greatestDivisor(step, outlook.step);
  }
  return outlook;
}

/** The demands of no boxes. */
export const NO_DEMANDS: Demands = { stake: 0, hardness: 0, upper: 0 };

/** The sums of the open boxes' demands. */
export function demandsOf({ boxes }: Plan, { open }: Card): Demands {
  const sums = { ...NO_DEMANDS };
  for (let box = 0; box < open.length; box++) {
    if (!open[box]) continue;
    const { stake, hardness, upper } = boxes[box].demands;
    sums.stake += stake;
    sums.hardness += hardness;
    sums.upper += upper;
  }
  return sums;
}

/** The kinds of card that a joker tells apart: three by their open boxes, each with and without a forfeit. */
const JOKER_CARDS = 3 * 2;

/** What the boxes offer for a roll on this card. Boxes that are written may be among them. */
export function offersFor({ offers, jokers, yahtzees, boxes, keeps }: Plan, card: Card, roll: number): Offers {
  const isOpen = (box: number): number => card.open[box];
  const face = keeps.faces[roll][0] - 1;
  if (jokers[face]?.roll !== roll || yahtzees.some(isOpen)) return offers[roll];
  // The joker's own box is open, or else a lower box is, or else neither.
  const kind = jokers[face].own.some(isOpen) ? 0 : boxes.some(({ lower }, box) => lower && isOpen(box)) ? 1 : 2;
  return offers[keeps.rollCount + JOKER_CARDS * face + 2 * kind + Number(card.forfeited)];
}
