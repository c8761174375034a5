import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../i18n/translator.js';
import { span } from '../shared/templates.js';

export const action = (label: string, press: () => void, look: string = ''): TemplateResult =>
  html`<button part="panel-button" class="action ${look}" tabindex="0" @click=${press}>${span(label)}</button>`;

export const paragraph = (text: string, look: string = ''): TemplateResult =>
  html`<p class=${look} .textContent=${text}></p>`;

export const subheading = (text: string): TemplateResult => html`<h3 .textContent=${text}></h3>`;

export function select<T extends string | number>(
  label: string,
  options: readonly (readonly [value: T, text: string])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${(event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex][0])}
  >
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)} .textContent=${text}></option>`)}
  </select>`;
}

export const checkbox = (name: string, label: string, on: boolean, change: (on: boolean) => void): TemplateResult =>
  labelled(
    label,
    html`<input
      type="checkbox"
      name=${name}
      .checked=${live(on)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />`,
  );

export const labelled = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="line">${span(label)}${control}</label>`;

/** Figures under their names. */
export const figures = (items: readonly (readonly [name: string, value: string])[]): TemplateResult =>
  html`<dl>${items.map(([name, value]) => html`<div><dt .textContent=${name}></dt><dd .textContent=${value}></dd></div>`)}</dl>`;

const [WIDTH, HEIGHT, MARGIN] = [300, 80, 5];

/** A small line chart whose text alternative lists the values. The dashed line is at `level`. */
export function chart(t: Translator, title: string, values: readonly number[], level: number): TemplateResult {
  // Round bounds, which also put a lone value between them.
  const low = Math.max(0, Math.ceil(Math.min(level, ...values) / 10) * 10 - 10);
  const high = Math.floor(Math.max(level, ...values) / 10) * 10 + 10;
  const x = (index: number): number =>
    MARGIN + (WIDTH - 2 * MARGIN) * (values.length > 1 ? index / (values.length - 1) : 0.5);
  const y = (value: number): number => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low);
  const alternative = t.text('chartValues', { title, values: t.numbers(values.map(Math.round)) });
  return html`${subheading(title)}
    <div class="chart" dir="ltr">
      <div aria-hidden="true">${span(t.number(high))}${span(t.number(low))}</div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${alternative}>
        <path class="level" d="M0 ${y(level)}H${WIDTH}" />
        <polyline points=${values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        ${values.map((value, index) => svg`<circle cx=${x(index)} cy=${y(value)} r="1.4" />`)}
      </svg>
    </div>`;
}
