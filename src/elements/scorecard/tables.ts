import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { WrittenBox } from '../../engine/correct.js';
import type { Card, ComputerLevel } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { has } from '../../rules/data.js';
import type { Boxes, Category, Rules } from '../../rules/types.js';
import { shortName } from '../common/names.js';
import { boxPart, TOTAL_PARTS } from '../common/parts.js';
import { span, type Content } from '../common/templates.js';
import { renderFace } from '../opponents/faces.js';

/** What the tables show of a player besides their card. */
export interface SeatFacts {
  readonly name: string;
  readonly computer?: ComputerLevel;
  /** The id of the box that they wrote last. */
  readonly newest?: string;
  /** Whether a press on one of their written boxes asks to correct it. */
  readonly correctable?: boolean;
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
  suggested?: string;
  onPress(category: string, allowed: boolean, event: MouseEvent): void;
  onCorrect(box: WrittenBox): void;
}

type Section = Category['section'];
type Total = (typeof TOTAL_PARTS)[number];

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

/** Where there is no room for all the players' columns, the styles hide the `other` ones. */
const columnClass = ({ viewed }: Sheet, seat: number): string => (seat === viewed ? 'viewed' : 'other');

const cells = (sheet: Sheet, content: (seat: number) => TemplateResult): TemplateResult[] =>
  sheet.cards.map((_, seat) => html`<td class=${columnClass(sheet, seat)} data-seat=${seat}>${content(seat)}</td>`);

function renderTotal(sheet: Sheet, id: Total, seat: number): TemplateResult {
  const card = sheet.cards[seat];
  const { field, section } = TOTALS[id];
  const due = section
    ? sheet.rules.categories.every((box) => box.section !== section || has(card.boxes, box.id))
    : sheet.over;
  const text = due || sheet.runningTotals ? sheet.t.number(card[field] ?? 0) : '';
  return html`<span part="total ${id}" class="total" data-total=${id} data-player=${seat} .textContent=${text}></span>`;
}

function renderBox({ t, cards, seats }: Sheet, id: string, seat: number): TemplateResult {
  const { boxes } = cards[seat];
  const filled = has(boxes, id);
  const isNewest = seats[seat].newest === id;
  return html`<span
    part="box ${boxPart(id)}${filled ? ' box-written' : ''}${isNewest ? ' box-newest' : ''}"
    class=${classMap({ box: true, filled, newest: isNewest })}
    data-category=${id}
    data-player=${seat}
    .textContent=${filled ? t.number(boxes[id]) : ''}
  ></span>`;
}

/** How a category's button looks, and its name for screen readers where that says more than its text. */
function describeCategory(
  { t, cards, viewed, options }: Sheet,
  id: string,
  box: string,
): { look: string; name?: string } {
  const { boxes } = cards[viewed];
  const withPoints = (count: number): string => `${box} ${t.text('points', { count })}`;
  if (has(options, id)) return { look: options[id] ? 'scores' : 'zero', name: withPoints(options[id]) };
  if (has(boxes, id)) return { look: 'written', name: t.text('boxWritten', { box: withPoints(boxes[id]) }) };
  if (Object.keys(options).length) return { look: 'locked', name: t.text('boxLocked', { box }) };
  return { look: 'waiting' };
}

function renderCategory(sheet: Sheet, { id, label }: Category): TemplateResult {
  const { t, options } = sheet;
  const box = t.boxLabel(label);
  const on = has(options, id);
  const { look, name } = describeCategory(sheet, id, box);
  // An open box is a tab stop between rolls too, or Tab would leave the game while the dice tumble.
  const isCorrectable = (seat: number): boolean => !!sheet.seats[seat].correctable && has(sheet.cards[seat].boxes, id);
  const pressable = on || isCorrectable(sheet.viewed);
  const tabStop = pressable || look === 'waiting';

  // The whole row takes the click, so that a tap on the empty box counts too.
  const onClick = (event: MouseEvent): void => {
    const player = Number((event.target as Element).closest('td')?.dataset.seat ?? sheet.viewed);
    // Somebody else's box is no button, or looking at it more closely would write one's own.
    const allowed = on && player === sheet.viewed;
    if (allowed || isCorrectable(player))
      (event.currentTarget as Element).querySelector('button')!.focus({ preventScroll: true });
    if (isCorrectable(player)) sheet.onCorrect({ player, category: id });
    else sheet.onPress(id, allowed, event);
  };

  return html`<tr class=${pressable ? 'on' : 'off'} @click=${{ handleEvent: onClick, capture: true }}>
    <th scope="row">
      <button
        part="category ${boxPart(id)}"
        class="category ${look}"
        data-category=${id}
        tabindex=${tabStop ? 0 : -1}
        aria-disabled=${!pressable}
        aria-label=${name ?? nothing}
      >
        <span .textContent=${box}></span> <span part="preview" class="preview" .textContent=${on ? t.number(options[id]) : ''}></span>
        ${sheet.suggested === id ? html`<i part="hint-mark" class="hint-mark"></i>` : nothing}
      </button>
    </th>
    ${cells(sheet, (seat) => renderBox(sheet, id, seat))}
  </tr>`;
}

function renderBonusProgress({ t, rules, cards, viewed }: Sheet): Content {
  if (!rules.upperBonus) return nothing;
  const { threshold } = rules.upperBonus;
  const subtotal = cards[viewed].upperSubtotal ?? 0;
  const text =
    subtotal < threshold ? t.text('bonusProgress', { subtotal, ...rules.upperBonus }) : t.text('bonusEarned');
  return html`<div
    part="bonus-progress"
    class="bonus-progress"
    role="group"
    tabindex="0"
    aria-label="${t.text('bonusLabel')}: ${text}"
  >
    ${span(text)}
    <progress aria-hidden="true" max=${threshold} value=${subtotal}></progress>
  </div>`;
}

/** How many digits a section's column must have room for: its largest total, or a fixed prize that is yet to be won. */
function digitsNeeded({ cards }: Sheet, section: Section, boxes: readonly Category[]): number {
  const totals = cards.map((card) => card[`${section}Total`] ?? 0);
  const prizes = boxes.map(({ score }) => (typeof score === 'number' ? score : 0));
  return String(Math.max(...totals, ...prizes)).length;
}

/** A column is too narrow for most names, so a computer that is the only one of its level shows its face. */
function renderColumnHead(sheet: Sheet, seat: number): TemplateResult {
  const names = sheet.seats.map(({ name }) => name);
  const level = sheet.seats[seat].computer;
  const hasOwnFace = level && sheet.seats.filter(({ computer }) => computer === level).length === 1;
  return html`<th scope="col" class="name ${columnClass(sheet, seat)}" title=${names[seat]}>
    <div class="head">${hasOwnFace ? [renderFace(level), span(names[seat], 'unseen')] : shortName(names, seat)}</div>
  </th>`;
}

/** The upper or lower section: its boxes, then its totals. */
function renderSection(sheet: Sheet, section: Section): Content {
  const { t, rules, seats } = sheet;
  const boxes = rules.categories.filter((category) => category.section === section);
  if (!boxes.length) return nothing;
  const lacking = [!rules.upperBonus && 'upper-bonus', !rules.extraYahtzeeBonus && 'yahtzee-bonus'];
  const totals = TOTAL_PARTS.filter((id) => TOTALS[id].section === section && !lacking.includes(id));

  return html`<div part="section" class="section ${section}" .style=${`--_digits:${digitsNeeded(sheet, section, boxes)}`}>
    <table>
      <caption>${span(t.text(section))}</caption>
      <thead>
        <tr>
          <td></td>
          ${seats.map((_, seat) => renderColumnHead(sheet, seat))}
        </tr>
      </thead>
      <tbody>${boxes.map((category) => renderCategory(sheet, category))}</tbody>
      <tfoot>
        ${totals.map(
          (id) =>
            html`<tr>
              <th scope="row"><span .textContent=${t.text(`total:${id}`)}></span></th>
              ${cells(sheet, (seat) => renderTotal(sheet, id, seat))}
            </tr>`,
        )}
      </tfoot>
    </table>
    ${section === 'upper' ? renderBonusProgress(sheet) : nothing}
  </div>`;
}

/** The grand section: a row for each player. */
function renderGrand(sheet: Sheet): TemplateResult {
  const { t } = sheet;
  const names = sheet.seats.map(({ name }) => name);
  const several = names.length > 1;
  const totals: Total[] = ['upper-total', 'lower-total', 'grand-total'];
  return html`<div part="section" class="section grand">
    <table aria-label=${t.text('grand')}>
      <thead>
        <tr>
          ${several ? html`<td class="who"></td>` : nothing}
          ${totals.map((id) => html`<th scope="col"><span .textContent=${t.text(`total:${id}`)}></span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${names.map(
          (name, seat) =>
            html`<tr>
              ${several ? html`<th scope="row" title=${name}>${shortName(names, seat)}</th>` : nothing}
              ${totals.map((id) => html`<td>${renderTotal(sheet, id, seat)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function renderSheet(sheet: Sheet): TemplateResult {
  const players = sheet.cards.length;
  const classes = {
    sheet: true,
    short: sheet.rules.categories.length <= 13,
    pair: players === 2,
    few: players === 2 || players === 3,
    several: players === 4,
    crowded: players > 4,
  };
  return html`<div class=${classMap(classes)}>
    <div class="sections">${renderSection(sheet, 'upper')}${renderSection(sheet, 'lower')}</div>
    ${renderGrand(sheet)}
  </div>`;
}
