import { html, nothing, type TemplateResult } from 'lit';
import type { Card, GameState } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { has } from '../../rules/data.js';
import type { Category, Rules } from '../../rules/types.js';
import { playerName, span } from '../common/words.js';

/** What the tables are drawn from. */
export interface Sheet {
  t: Translator;
  rules: Rules;
  state?: GameState;
  /** Whose card is up. */
  viewed: number;
  running: boolean;

  select(category: string, event: MouseEvent): void;
}

type Section = Category['section'];
type Content = TemplateResult | typeof nothing;

/** Each total's field on a card, and the section that must be full before it shows. */
export const totals = {
  'upper-subtotal': ['upperSubtotal', 'upper'],
  'upper-bonus': ['upperBonus', 'upper'],
  'upper-total': ['upperTotal', 'upper'],
  'yahtzee-bonus': ['yahtzeeBonus', 'lower'],
  'lower-total': ['lowerTotal', 'lower'],
  'grand-total': ['total'],
} as const;
type Total = keyof typeof totals;

const BLANK: Partial<Card> & Pick<Card, 'name' | 'boxes'> = { name: 'Player 1', boxes: {} };
const cardsOf = ({ state }: Sheet): readonly (typeof BLANK)[] => state?.cards ?? [BLANK];

/** A cell for each player. Where there is no room for all, the styles show the viewed one. */
const cells = (sheet: Sheet, content: (seat: number) => TemplateResult): TemplateResult[] =>
  cardsOf(sheet).map((_, seat) => html`<td class=${seat === sheet.viewed ? 'viewed' : 'other'}>${content(seat)}</td>`);

function renderTotal(sheet: Sheet, id: Total, seat: number): TemplateResult {
  const card = cardsOf(sheet)[seat];
  const [field, section] = totals[id];
  const due = section
    ? sheet.rules.categories.every((box) => box.section !== section || has(card.boxes, box.id))
    : sheet.state?.status === 'over';
  const text = due || sheet.running ? sheet.t.number(card[field] ?? 0) : '';
  return html`<span part="total ${id}" data-total=${id} data-player=${seat} .textContent=${text}></span>`;
}

function renderCategory(sheet: Sheet, { id, label }: Category): TemplateResult {
  const { t, state, viewed } = sheet;
  const cards = cardsOf(sheet);
  const options = viewed === state?.player ? state.options : {};
  const box = t.text(`box:${label}`);
  const on = has(options, id);
  const written = has(cards[viewed].boxes, id);
  const locked = !on && !written && Object.keys(options).length > 0;

  const name = on
    ? `${box} ${t.text('points', { count: options[id] })}`
    : written || locked
      ? t.text(written ? 'boxWritten' : 'boxLocked', { box })
      : nothing;
  const look = on ? (options[id] ? 'scores' : 'zero') : written ? 'written' : locked ? 'locked' : '';

  return html`<tr>
    <th scope="row">
      <button
        part="category ${id}"
        class=${look}
        data-category=${id}
        tabindex=${on ? 0 : -1}
        aria-disabled=${!on}
        aria-label=${name}
        @click=${(event: MouseEvent) => on && sheet.select(id, event)}
      >
        ${span(box)} <span part="preview" .textContent=${on ? t.number(options[id]) : ''}></span>
      </button>
    </th>
    ${cells(sheet, (seat) => {
      const { boxes } = cards[seat];
      const text = has(boxes, id) ? t.number(boxes[id]) : '';
      return html`<span part="box ${id} ${text && 'box-written'}" data-category=${id} data-player=${seat} .textContent=${text}></span>`;
    })}
  </tr>`;
}

function renderBonusProgress(sheet: Sheet): Content {
  const { t, rules, viewed } = sheet;
  if (!rules.upperBonus) return nothing;
  const { threshold } = rules.upperBonus;
  const subtotal = cardsOf(sheet)[viewed].upperSubtotal ?? 0;
  return html`<div part="bonus-progress">
    ${span(subtotal < threshold ? t.text('bonusProgress', { subtotal, ...rules.upperBonus }) : t.text('bonusEarned'))}
    <progress aria-hidden="true" max=${threshold} value=${subtotal}></progress>
  </div>`;
}

/** The upper or lower section: its boxes, then its totals. */
export function renderSection(sheet: Sheet, section: Section): Content {
  const { t, rules, viewed } = sheet;
  const boxes = rules.categories.filter((category) => category.section === section);
  const lacking = [!rules.upperBonus && 'upper-bonus', !rules.extraYahtzeeBonus && 'yahtzee-bonus'];
  const sums = (Object.keys(totals) as Total[]).filter((id) => totals[id][1] === section && !lacking.includes(id));
  if (!boxes.length) return nothing;

  return html`<div part="section" class=${section}>
    <table>
      <caption>${span(t.text(section))}</caption>
      <thead>
        <tr>
          <td></td>
          ${cardsOf(sheet).map(
            ({ name }, seat) =>
              html`<th scope="col" class="name ${seat === viewed ? 'viewed' : 'other'}">
                ${span(playerName(t, name, seat), 'one-line')}
              </th>`,
          )}
        </tr>
      </thead>
      <tbody>${boxes.map((category) => renderCategory(sheet, category))}</tbody>
      <tfoot>
        ${sums.map(
          (id) =>
            html`<tr>
              <th scope="row">${span(t.text(`total:${id}`))}</th>
              ${cells(sheet, (seat) => renderTotal(sheet, id, seat))}
            </tr>`,
        )}
      </tfoot>
    </table>
    ${section === 'upper' ? renderBonusProgress(sheet) : nothing}
  </div>`;
}

/** The grand section: a row for each player, which is also where a long name shows in full. */
export function renderGrand(sheet: Sheet): TemplateResult {
  const { t } = sheet;
  const cards = cardsOf(sheet);
  const several = cards.length > 1;
  const sums: Total[] = ['upper-total', 'lower-total', 'grand-total'];
  return html`<div part="section" class="grand">
    <table aria-label=${t.text('grand')}>
      <thead>
        <tr>
          ${several ? html`<td></td>` : nothing}
          ${sums.map((id) => html`<th scope="col">${span(t.text(`total:${id}`))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${cards.map(
          ({ name }, seat) =>
            html`<tr>
              ${several ? html`<th scope="row"><bdi .textContent=${playerName(t, name, seat)}></bdi></th>` : nothing}
              ${sums.map((id) => html`<td>${renderTotal(sheet, id, seat)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
