// The pieces that a plain card and a card with columns are both made of.
import { html, nothing, type TemplateResult } from 'lit';
import type { WrittenBox } from '../../engine/correct.js';
import type { Card } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { columnBonus, rowId, sectionSum, type Column } from '../../rules/columns.js';
import { has } from '../../rules/data.js';
import type { Boxes, Category, Rules } from '../../rules/types.js';
import { boxName, timesSign } from '../../state/names.js';
import { renderHintMark } from '../shared/hint-mark.js';
import { boxPart, TOTAL_PARTS } from '../shared/parts.js';
import { classNames, span, type Content } from '../shared/templates.js';
import { pictureOf } from './picture.js';

/** What the tables show of a player besides their card. */
export interface SeatFacts {
  readonly name: string;
  /** The id of the box that they wrote last. */
  readonly newest?: string;
  /** Whether a press on one of their written boxes asks to correct it. */
  readonly correctable?: boolean;
  /** The ids of the boxes that an online game's server wrote for them. */
  readonly serverBoxes?: ReadonlySet<string>;
}

/** What the tables are drawn from. */
export interface Sheet {
  t: Translator;
  rules: Rules;
  cards: readonly Card[];
  seats: readonly SeatFacts[];
  /** Whose card is up. */
  viewed: number;
  /** The boxes of that card that may be written now. */
  options: Boxes;
  over: boolean;
  runningTotals: boolean;
  /** Whether the players' buttons have the grand totals, so that the card needs no section for them. */
  totalsElsewhere: boolean;
  suggested?: string;
  onPress(category: string, allowed: boolean, event: MouseEvent): void;
  onCorrect(box: WrittenBox): void;
}

export type Section = Category['section'];
export type Total = (typeof TOTAL_PARTS)[number];

/** Each total's field on a card, and the section that must be full before it shows. */
const TOTALS: Record<Total, { field: Exclude<keyof Card, 'name' | 'boxes'>; section?: Section }> = {
  'upper-subtotal': { field: 'upperSubtotal', section: 'upper' },
  'upper-bonus': { field: 'upperBonus', section: 'upper' },
  'upper-total': { field: 'upperTotal', section: 'upper' },
  'yahtzee-bonus': { field: 'yahtzeeBonus', section: 'lower' },
  'lower-total': { field: 'lowerTotal', section: 'lower' },
  'grand-total': { field: 'total' },
};

export const BLANK_CARD: Card = {
  name: 'Player 1',
  boxes: {},
  upperSubtotal: 0,
  upperBonus: 0,
  upperTotal: 0,
  yahtzeeBonus: 0,
  lowerTotal: 0,
  total: 0,
};

/** The totals that stand under a section's boxes. */
export function totalsOf({ rules }: Sheet, section: Section): Total[] {
  const lacking = [!rules.upperBonus && 'upper-bonus', !rules.extraYahtzeeBonus && 'yahtzee-bonus'];
  return TOTAL_PARTS.filter((id) => TOTALS[id].section === section && !lacking.includes(id));
}

/** A total of the whole card. Given a column, it is that column's own upper subtotal or bonus. */
export function renderTotal(sheet: Sheet, id: Total, seat: number, column?: Column): TemplateResult {
  const { t, rules } = sheet;
  const card = sheet.cards[seat];
  const { field, section } = TOTALS[id];
  const { categories } = column ?? rules;
  const due = section ? categories.every((box) => box.section !== section || has(card.boxes, box.id)) : sheet.over;
  const own =
    column &&
    (id === 'upper-bonus' ? columnBonus(rules, column, card.boxes) : sectionSum(categories, card.boxes, 'upper'));
  return html`<span
    part="total ${id}"
    class="total"
    data-total=${id}
    data-player=${seat}
    data-column=${column?.multiplier ?? nothing}
    .textContent=${due || sheet.runningTotals ? t.number(own ?? card[field] ?? 0) : ''}
  ></span>`;
}

/** A box's own part names. One in a column also has its row's, so that a style for `fours` reaches all of them. */
export const partsOf = (box: Category): string[] => [...new Set([box.id, rowId(box)])].map(boxPart);

const serverNote = ({ t, seats }: Sheet, id: string, seat: number): string | undefined =>
  seats[seat].serverBoxes?.has(id) ? t.text('online:byServer') : undefined;

export function renderBox(sheet: Sheet, category: Category, seat: number): TemplateResult {
  const { t, cards, seats } = sheet;
  const { id } = category;
  const note = serverNote(sheet, id, seat);
  const { boxes } = cards[seat];
  const filled = has(boxes, id);
  const isNewest = seats[seat].newest === id;
  return html`<span
    part="box ${partsOf(category).join(' ')}${filled ? ' box-written' : ''}${isNewest ? ' box-newest' : ''}"
    class=${classNames({ box: true, filled, newest: isNewest })}
    data-category=${id}
    data-player=${seat}
    title=${note ?? nothing}
    .textContent=${filled ? t.number(boxes[id]) : ''}
  ></span>${note && span(note, 'unseen')}`;
}

/** How a category's button looks, and its name for screen readers where that says more than its text. */
function describeCategory({ t, rules, cards, viewed, options }: Sheet, id: string): { look: string; name?: string } {
  const box = boxName(t, rules, id);
  const { boxes } = cards[viewed];
  const withPoints = (count: number): string => `${box} ${t.text('points', { count })}`;
  if (has(options, id)) return { look: options[id] ? 'scores' : 'zero', name: withPoints(options[id]) };
  if (has(boxes, id)) return { look: 'written', name: t.text('boxWritten', { box: withPoints(boxes[id]) }) };
  if (Object.keys(options).length) return { look: 'locked', name: t.text('boxLocked', { box }) };
  return { look: 'waiting', name: rules.columns ? box : undefined };
}

const isCorrectable = ({ seats, cards }: Sheet, id: string, seat: number): boolean =>
  !!seats[seat].correctable && has(cards[seat].boxes, id);

export const isPressable = (sheet: Sheet, id: string): boolean =>
  has(sheet.options, id) || isCorrectable(sheet, id, sheet.viewed);

/** A box's name, and a picture of what it needs. */
export function renderLabel({ t, rules }: Sheet, { label, pattern }: Category): TemplateResult {
  const { viewBox, path } = pictureOf(pattern, rules);
  return html`<span class="label" .textContent=${t.boxLabel(label)}></span>
    <svg class="picture ${pattern.type}" viewBox=${viewBox} aria-hidden="true"><path d=${path} /></svg>`;
}

/** A category's button: this content, then what the dice would score. */
export function renderButton(sheet: Sheet, category: Category, content: TemplateResult): TemplateResult {
  const { t, options } = sheet;
  const { id, multiplier } = category;
  const { look, name } = describeCategory(sheet, id);
  const pressable = isPressable(sheet, id);
  // An open box is a tab stop between rolls too, or Tab would leave the game while the dice tumble.
  const tabStop = pressable || look === 'waiting';
  return html`<button
    part="category ${partsOf(category).join(' ')}"
    class="category ${look}"
    data-category=${id}
    data-column=${multiplier ?? nothing}
    tabindex=${tabStop ? 0 : -1}
    aria-disabled=${!pressable}
    aria-label=${name ?? nothing}
    title=${serverNote(sheet, id, sheet.viewed) ?? nothing}
  >
    ${content} <span part="preview" class="preview" .textContent=${has(options, id) ? t.number(options[id]) : ''}></span>
    ${sheet.suggested === id ? renderHintMark('write') : nothing}
  </button>`;
}

/** The listener for the row or cell around a button. All of that takes the click, so that a tap on the box counts too. */
export function pressListener(sheet: Sheet, id: string): EventListenerObject & AddEventListenerOptions {
  const handleEvent = (event: MouseEvent): void => {
    const player = Number((event.target as Element).closest('td')?.dataset.seat ?? sheet.viewed);
    // Somebody else's box is no button, or looking at it more closely would write one's own.
    const allowed = has(sheet.options, id) && player === sheet.viewed;
    const corrects = isCorrectable(sheet, id, player);
    if (allowed || corrects) (event.currentTarget as Element).querySelector('button')!.focus({ preventScroll: true });
    if (corrects) sheet.onCorrect({ player, category: id });
    else sheet.onPress(id, allowed, event);
  };
  return { handleEvent, capture: true };
}

/** How far a column is from its upper bonus, in the multiplied points that its boxes show. */
export function renderBonusProgress({ t, rules, cards, viewed }: Sheet, { multiplier, categories }: Column): Content {
  if (!rules.upperBonus) return nothing;
  const threshold = rules.upperBonus.threshold * multiplier;
  const points = rules.upperBonus.points * multiplier;
  const subtotal = sectionSum(categories, cards[viewed].boxes, 'upper');
  const isEarned = subtotal >= threshold;
  const text = isEarned ? t.text('bonusEarned') : t.text('bonusProgress', { subtotal, threshold, points });
  const column = rules.columns ? ` ${timesSign(t, multiplier)}` : '';
  const figures = isEarned ? `+${t.number(points)}` : `${t.number(subtotal)}/${t.number(threshold)}`;
  return html`<div
    part="bonus-progress"
    class="bonus-progress"
    role="group"
    tabindex="0"
    aria-label="${t.text('bonusLabel')}${column}: ${text}"
    .style=${`--_earned:${(100 * subtotal) / threshold}%`}
  >
    ${span(column || text)} ${column ? span(figures) : nothing}
  </div>`;
}
