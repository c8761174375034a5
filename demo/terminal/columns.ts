// Tables for rules with columns: a line for each kind of box, with each copy's number in brackets and then its points.
import type { Boxes, Card, Category, Rules } from 'yahtzee-elements/engine';
import { yahtzeeBonusLabel } from './messages.js';

function line(rules: Rules, label: string, cells: (string | number)[]): string {
  const labels = [...rules.categories.map((box) => box.label), yahtzeeBonusLabel(rules) ?? ''];
  const width = Math.max(15, ...labels.map(({ length }) => length));
  return `  ${label.padEnd(width)}${cells.map((cell) => String(cell).padStart(13)).join('')}`.trimEnd();
}

const head = (rules: Rules): string =>
  line(
    rules,
    '',
    rules.columns!.map((column) => `x${column}`),
  );

/** A section's lines. `points` gives nothing for a box that is to be left out. */
function section(
  rules: Rules,
  wanted: Category['section'],
  points: (id: string) => string | number | undefined,
): string[] {
  const { categories, columns } = rules;
  const cell = (box: Category): string =>
    points(box.id) === undefined ? '' : `(${categories.indexOf(box) + 1})${String(points(box.id)).padStart(5)}`;
  return categories
    .filter((box) => box.section === wanted && box.multiplier === columns![0])
    .map(({ label, row }) => line(rules, label, categories.filter((box) => box.row === row).map(cell)));
}

function bonusLines(rules: Rules, card: Card): string[] {
  const { categories, columns, upperBonus } = rules;
  if (!upperBonus) return [];
  const progress = columns!.map((column) => {
    const upper = categories.filter((box) => box.section === 'upper' && box.multiplier === column);
    return `${upper.reduce((sum, { id }) => sum + (card.boxes[id] ?? 0), 0)}/${upperBonus.threshold * column}`;
  });
  return [line(rules, 'Toward bonus', progress), line(rules, 'Bonuses', [card.upperBonus])];
}

/** The scorecard. */
export function drawColumnCard(rules: Rules, card: Card): string[] {
  const points = (id: string): string | number => card.boxes[id] ?? '.';
  const bonusLabel = yahtzeeBonusLabel(rules);
  return [
    head(rules),
    ...section(rules, 'upper', points),
    ...bonusLines(rules, card),
    ...section(rules, 'lower', points),
    ...(bonusLabel ? [line(rules, bonusLabel, [card.yahtzeeBonus])] : []),
    line(rules, 'Total', [card.total]),
  ];
}

/** The boxes that may take the dice, with their points. */
export const drawColumnOptions = (rules: Rules, options: Boxes): string[] => [
  head(rules),
  ...section(rules, 'upper', (id) => options[id]),
  ...section(rules, 'lower', (id) => options[id]),
];
