import { css, html, nothing, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { span, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import { columnsOf, rowsOf, sectionSum, type Column } from '../../rules/columns.js';
import { has } from '../../rules/data.js';
import type { Boxes, Category, Rules } from '../../rules/types.js';
import { timesSign } from '../../state/names.js';

const styles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.2em 1em;
    font-size: 0.82em;
    line-height: 1.15;
  }

  table {
    position: relative;
    flex: 1 1 auto;
    border-spacing: 0 0.15em;
    color: var(--_muted);
    font: inherit;
  }

  th {
    padding: 0;
    font-weight: 400;
    text-align: start;
  }

  td,
  thead th {
    width: 2.4em;
    padding: 0;
    text-align: center;
    white-space: nowrap;
  }

  /* As wide as a column's progress toward its bonus, so that the two sections line up. */
  thead th {
    width: 4.3em;
  }

  thead td {
    width: auto;
  }

  th.open {
    color: var(--_ink);
    font-weight: 700;
  }

  i {
    display: block;
    width: 1.9em;
    height: 1.15em;
    margin-inline: auto;
    border: 0.12em solid var(--_accent);
    border-radius: 0.3em;
  }

  tfoot :is(th, td) {
    padding-top: 0.15em;
    border-top: 1px solid var(--_line);
  }
`;

/** A small card that only shows which boxes are open, what the others hold, and how far off the upper bonus is. */
export class CardPicture extends PortableElement {
  static override styles = [commonStyles, styles];
  static override properties = passedDown('t', 'rules', 'boxes');

  declare t: Translator;
  declare rules: Rules;
  declare boxes: Boxes;

  protected override render(): Content[] {
    return [this.#renderSection('upper'), this.#renderSection('lower')];
  }

  #renderSection(section: Category['section']): Content {
    const { t, rules, boxes } = this;
    const columns = columnsOf(rules);
    const rows = rowsOf(rules).flatMap(({ label, section: own }, index) => {
      if (own !== section) return [];
      const ids = columns.map(({ categories }) => categories[index].id);
      return html`<tr>
        <th scope="row" class=${ids.every((id) => has(boxes, id)) ? '' : 'open'} .textContent=${t.boxLabel(label)}></th>
        ${ids.map((id) => html`<td>${has(boxes, id) ? span(t.number(boxes[id])) : html`<i></i>${span(t.text('reviewOpen'), 'unseen')}`}</td>`)}
      </tr>`;
    });
    if (!rows.length) return nothing;
    const head = ({ multiplier }: Column): TemplateResult =>
      html`<th scope="col" .textContent=${timesSign(t, multiplier)}></th>`;
    return html`<table aria-label=${t.text(section)}>
      ${rules.columns ? html`<thead><tr><td></td>${columns.map(head)}</tr></thead>` : nothing}
      <tbody>${rows}</tbody>
      ${section === 'upper' ? this.#renderBonus(columns) : nothing}
    </table>`;
  }

  #renderBonus(columns: readonly Column[]): Content {
    const { t, boxes } = this;
    const { upperBonus } = this.rules;
    if (!upperBonus) return nothing;
    const progress = ({ categories, multiplier }: Column): string =>
      `${t.number(sectionSum(categories, boxes, 'upper'))}/${t.number(upperBonus.threshold * multiplier)}`;
    return html`<tfoot><tr>
      <th scope="row" .textContent=${t.text('total:upper-bonus')}></th>
      ${columns.map((column) => html`<td .textContent=${progress(column)}></td>`)}
    </tr></tfoot>`;
  }
}

define('yahtzee-card-picture', CardPicture);
