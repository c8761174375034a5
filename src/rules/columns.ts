import { has, sum } from './data.js';
import type { Boxes, Category, Rules } from './types.js';

/** One copy of the card. Rules without `columns` have one, worth its plain points. */
export interface Column {
  readonly multiplier: number;
  readonly categories: readonly Category[];
}

/** A card's boxes, once for each column. */
export const inColumns = (rows: readonly Category[], columns: Rules['columns']): readonly Category[] =>
  columns?.flatMap((multiplier) =>
    rows.map((box) => ({ ...box, id: `${box.id}-x${multiplier}`, row: box.id, multiplier })),
  ) ?? rows;

/** The box that a column's box is a copy of. */
export function plainBox(box: Category): Category {
  const plain = { ...box, id: rowId(box) };
  delete plain.row;
  delete plain.multiplier;
  return plain;
}

/** A box's id without its column's suffix. */
export const rowId = ({ id, row }: Category): string => row ?? id;

export const columnsOf = ({ columns, categories }: Rules): Column[] =>
  (columns ?? [1]).map((multiplier) => ({
    multiplier,
    categories: categories.filter((box) => (box.multiplier ?? 1) === multiplier),
  }));

/** The card that each column is a copy of. */
export const rowsOf = (rules: Rules): Category[] => columnsOf(rules)[0].categories.map(plainBox);

/** The boxes that govern jokers and their bonus: one for each column, or none. */
export const yahtzeeBoxes = ({ categories }: Rules): Category[] => categories.filter((box) => rowId(box) === 'yahtzee');

/** The points written in one section of these boxes. */
export const sectionSum = (categories: readonly Category[], boxes: Boxes, wanted: Category['section']): number =>
  sum(categories.map(({ id, section }) => (section === wanted && has(boxes, id) ? boxes[id] : 0)));

/** The upper bonus that a column has earned, multiplied. Its boxes must reach the threshold before multiplying. */
export const columnBonus = ({ upperBonus }: Rules, { multiplier, categories }: Column, boxes: Boxes): number =>
  upperBonus && sectionSum(categories, boxes, 'upper') >= upperBonus.threshold * multiplier
    ? upperBonus.points * multiplier
    : 0;
