import { css, html, type TemplateResult } from 'lit';
import { columnsOf } from '../../rules/columns.js';
import type { Category } from '../../rules/types.js';
import { timesSign } from '../../state/names.js';
import { span } from '../shared/templates.js';
import {
  isPressable,
  pressListener,
  renderBox,
  renderButton,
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
            <th scope="row">${span(t.boxLabel(first.label))}</th>
            ${columns.map(({ categories }) => renderCell(sheet, categories[index]))}
          </tr>`,
        ]
      : [];
  const totalCells = (id: Total): TemplateResult[] =>
    id === 'upper-subtotal' || id === 'upper-bonus'
      ? columns.map((column) => html`<td>${renderTotal(sheet, id, viewed, column)}</td>`)
      : [html`<td colspan=${columns.length}>${renderTotal(sheet, id, viewed)}</td>`];

  return html`<table>
    <caption>${span(t.text(section))}</caption>
    <thead>
      <tr>
        <td></td>
        ${columns.map(({ multiplier }) => html`<th scope="col">${span(timesSign(t, multiplier), 'head')}</th>`)}
      </tr>
    </thead>
    <tbody>${columns[0].categories.flatMap(renderRow)}</tbody>
    <tfoot>
      ${totalsOf(sheet, section).map(
        (id) => html`<tr><th scope="row">${span(t.text(`total:${id}`))}</th>${totalCells(id)}</tr>`,
      )}
    </tfoot>
  </table>`;
}

export const columnStyles = css`
  .sheet.columns {
    --_box: clamp(25px, 9.7cqi - 0.2em, 4em);
    --_box-font: clamp(0.72em, 3.3cqi, 0.95em);
    --_label: clamp(0.72em, 3.4cqi, 0.95em);
    --_name-height: 1.4em;
    --_caption-overlap: -1.1em;
  }

  .columns .sections .lower {
    flex-grow: 5.6;
  }

  .columns .sections thead th {
    width: var(--_box);
  }

  .columns .head {
    color: inherit;
    font-weight: 700;
  }

  .columns .sections :is(th, td) {
    padding-inline: 0.5px;
  }

  .columns .sections tbody th {
    font-size: var(--_label);
    letter-spacing: -0.025em;
    line-height: 1;
    hyphens: auto;
  }

  .columns .sections :is(caption, th) > span,
  .columns .bonus-progress {
    padding-inline: 0;
  }

  .columns .category {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0;
  }

  .columns .category span {
    grid-area: 1 / 1;
    font-size: var(--_box-font);
    letter-spacing: -0.04em;
    text-align: center;
    white-space: nowrap;
  }

  .columns .category .box {
    align-self: stretch;
    min-height: 0;
    margin: -1px;
  }

  /* An offer must not pass for a written box, whatever colours a theme gives the two. */
  .columns :is(.scores, .zero) {
    border-style: dashed;
  }

  .columns :is(.scores, .zero) .box {
    opacity: 0;
  }

  .columns .preview {
    min-width: 0;
  }

  .columns .locked {
    opacity: 0.4;
  }

  .columns .bonus-progress {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 4.2em;
    align-items: center;
    gap: 0.3em;
    text-align: end;
    white-space: nowrap;
  }

  @container (width < 36em) {
    .columns:not(.broad) caption {
      opacity: 0;
    }
  }

  .sheet.broad {
    --_box: 15cqi;
  }

  .broad .sections {
    display: grid;
  }

  @container (width < 17.5em) {
    .columns .sections {
      display: grid;
    }

    .sheet.columns {
      --_box: max(25px, 15cqi);
    }
  }
`;
