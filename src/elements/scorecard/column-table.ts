import { html, type TemplateResult } from 'lit';
import { columnsOf } from '../../rules/columns.js';
import type { Category } from '../../rules/types.js';
import { timesSign } from '../../state/names.js';
import { span } from '../shared/templates.js';
import {
  isPressable,
  pressListener,
  renderBox,
  renderButton,
  renderLabel,
  renderTotal,
  totalsOf,
  type Section,
  type Sheet,
  type Total,
} from './cells.js';

/** Whether these columns are too many, or their points too long, for the two sections to stand side by side. */
export const isBroad = (columns: readonly number[]): boolean => columns.length > 3 || Math.max(...columns) > 9;

/** There is no room for a button beside each box, so the two share a place. */
const renderCell = (sheet: Sheet, box: Category): TemplateResult =>
  html`<td class=${isPressable(sheet, box.id) ? 'on' : 'off'} @click=${pressListener(sheet, box.id)}>
    ${renderButton(sheet, box, renderBox(sheet, box, sheet.viewed))}
  </td>`;

/** A section of the card that is up, under rules with columns. */
export function renderColumnTable(sheet: Sheet, section: Section): TemplateResult {
  const { t, rules, viewed } = sheet;
  const columns = columnsOf(rules);
  const renderRow = (first: Category, index: number): TemplateResult[] =>
    first.section === section
      ? [
          html`<tr>
            <th scope="row"><div class="row-head">${renderLabel(sheet, first)}</div></th>
            ${columns.map(({ categories }) => renderCell(sheet, categories[index]))}
          </tr>`,
        ]
      : [];
  const totalCells = (id: Total): TemplateResult[] =>
    id === 'upper-subtotal' || id === 'upper-bonus'
      ? columns.map((column) => html`<td>${renderTotal(sheet, id, viewed, column)}</td>`)
      : [html`<td colspan=${columns.length}>${renderTotal(sheet, id, viewed)}</td>`];

  return html`<table aria-label=${t.text(section)}>
    <thead>
      <tr>
        <td></td>
        ${columns.map(({ multiplier }) => html`<th scope="col" .textContent=${timesSign(t, multiplier)}></th>`)}
      </tr>
    </thead>
    <tbody>${columns[0].categories.flatMap(renderRow)}</tbody>
    <tfoot>
      ${totalsOf(sheet, section).map(
        (id) => html`<tr><th scope="row">${span(t.text(`total:${id}`), 'caption')}</th>${totalCells(id)}</tr>`,
      )}
    </tfoot>
  </table>`;
}
