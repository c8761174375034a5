import { html, nothing, type TemplateResult } from 'lit';
import { columnsOf, rowsOf } from '../../rules/columns.js';
import type { Category } from '../../rules/types.js';
import { renderMark, renderNameplate } from '../shared/player-mark.js';
import { classNames, span, type Content } from '../shared/templates.js';
import {
  isPressable,
  pressListener,
  renderBonusProgress,
  renderBox,
  renderButton,
  renderLabel,
  renderTotal,
  totalsOf,
  type Section,
  type Sheet,
  type Total,
} from './cells.js';
import { isBroad, renderColumnTable } from './column-table.js';

/** Where there is no room for all the players' columns, the styles hide the `other` ones. */
const columnClass = ({ viewed }: Sheet, seat: number): string => (seat === viewed ? 'viewed' : 'other');

const cells = (sheet: Sheet, content: (seat: number) => TemplateResult): TemplateResult[] =>
  sheet.cards.map((_, seat) => html`<td class=${columnClass(sheet, seat)} data-seat=${seat}>${content(seat)}</td>`);

function renderCategory(sheet: Sheet, category: Category): TemplateResult {
  const { id } = category;
  return html`<tr class=${isPressable(sheet, id) ? 'on' : 'off'} @click=${pressListener(sheet, id)}>
    <th scope="row">${renderButton(sheet, category, renderLabel(sheet, category))}</th>
    ${cells(sheet, (seat) => renderBox(sheet, category, seat))}
  </tr>`;
}

/** How many digits a section's column must have room for: its largest total, or a fixed prize that is yet to be won. */
function digitsNeeded({ cards }: Sheet, section: Section, boxes: readonly Category[]): number {
  const totals = cards.map((card) => card[`${section}Total`] ?? 0);
  const prizes = boxes.map(({ score }) => (typeof score === 'number' ? score : 0));
  return String(Math.max(...totals, ...prizes)).length;
}

const namesOf = ({ seats }: Sheet): string[] => seats.map(({ name }) => name);

/** A column is too narrow for most names, so it shows the player's mark. A player alone needs none. */
function renderColumnHead(sheet: Sheet, seat: number): TemplateResult {
  const names = namesOf(sheet);
  return html`<th scope="col" class="name ${columnClass(sheet, seat)}" title=${names[seat]}>
    ${names.length > 1 ? renderMark(names, seat) : nothing}${span(names[seat], 'unseen')}
  </th>`;
}

/** A section's boxes and totals, with a column for each player. */
function renderPlayerTable(sheet: Sheet, section: Section, boxes: readonly Category[]): TemplateResult {
  const { t, seats } = sheet;
  return html`<table aria-label=${t.text(section)} .style=${`--_digits:${digitsNeeded(sheet, section, boxes)}`}>
    <thead>
      <tr>
        <td></td>
        ${seats.map((_, seat) => renderColumnHead(sheet, seat))}
      </tr>
    </thead>
    <tbody>${boxes.map((category) => renderCategory(sheet, category))}</tbody>
    <tfoot>
      ${totalsOf(sheet, section).map(
        (id) =>
          html`<tr>
            <th scope="row">${span(t.text(`total:${id}`), 'caption')}</th>
            ${cells(sheet, (seat) => renderTotal(sheet, id, seat))}
          </tr>`,
      )}
    </tfoot>
  </table>`;
}

/** The upper or lower section. */
function renderSection(sheet: Sheet, section: Section): Content {
  const { rules } = sheet;
  const boxes = rules.categories.filter((category) => category.section === section);
  if (!boxes.length) return nothing;
  const progress = section === 'upper' ? columnsOf(rules).map((column) => renderBonusProgress(sheet, column)) : [];
  return html`<div part="section" class="section ${section}">
    ${rules.columns ? renderColumnTable(sheet, section) : renderPlayerTable(sheet, section, boxes)} ${progress}
  </div>`;
}

/** The grand section: a row for each player. */
function renderGrand(sheet: Sheet): TemplateResult {
  const { t } = sheet;
  const names = namesOf(sheet);
  const several = names.length > 1;
  const totals: Total[] = ['upper-total', 'lower-total', 'grand-total'];
  return html`<div part="section" class="section grand">
    <table aria-label=${t.text('grand')}>
      <thead>
        <tr>
          ${several ? html`<td></td>` : nothing}
          ${totals.map((id) => html`<th scope="col">${span(t.text(`total:${id}`), 'caption')}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${names.map(
          (name, seat) =>
            html`<tr>
              ${several ? html`<th scope="row" title=${name}>${renderNameplate(names, seat)}</th>` : nothing}
              ${totals.map((id) => html`<td>${renderTotal(sheet, id, seat)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function renderSheet(sheet: Sheet): TemplateResult {
  const { rules } = sheet;
  // A card with columns has no room for other players' boxes beside its own.
  const players = rules.columns ? 1 : sheet.cards.length;
  const rows = rowsOf(rules).length;
  const classes = {
    sheet: true,
    // Two more boxes than the usual card are still meant to fit one screen. A longer card scrolls.
    tight: rows === 14 || rows === 15,
    long: rows > 15,
    columns: !!rules.columns,
    broad: !!rules.columns && isBroad(rules.columns),
    few: players > 1 && players < 5,
    [`for-${players}`]: true,
  };
  return html`<div class=${classNames(classes)}>
    <div class="sections">${renderSection(sheet, 'upper')}${renderSection(sheet, 'lower')}</div>
    ${sheet.totalsElsewhere ? nothing : renderGrand(sheet)}
  </div>`;
}
