import { html, nothing } from 'lit';
import { hedged, wholePoints } from '../../elements/shared/number-words.js';
import type { Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis } from './analysis.js';
import type { ResultFacts } from './facts.js';

/** Keeps a figure's room while the solver works, so that the buttons don't move when it is done. */
const PENDING = '…';

function figuresOf(t: Translator, analysis: Analysis | undefined, seat: number): string[] {
  if (!analysis) return [PENDING, PENDING, PENDING];
  const { luck, choices } = analysis.plays[seat];
  // One "about" does for the whole sum, and three wouldn't fit a phone.
  const average = hedged(t, analysis.exact, wholePoints(t, analysis.average));
  return [average, wholePoints(t, luck, true), wholePoints(t, choices, true)];
}

/** How a seat's total came about: three figures that add up to it. The reader's are large, and the others' one line. */
export function renderFigures(t: Translator, { summary, hidden }: ResultFacts, seat: number): Content {
  const { analysis, isSolving } = summary;
  if (hidden.has('review') || !(analysis || isSolving)) return nothing;
  const [average, luck, choices] = figuresOf(t, analysis, seat);
  if (seat !== summary.seat) {
    const line = `${t.text('bestPlay', { points: average })} · ${t.text('luckAndChoices', { luck, choices })}`;
    return html`<p class="figures" .textContent=${line}></p>`;
  }
  const figures = [
    [t.text('resultAverage'), average],
    [t.text('resultLuck'), luck],
    [t.text('resultChoices'), choices],
  ];
  return html`<dl aria-busy=${isSolving}>
    ${figures.map(([name, value]) => html`<div><dt .textContent=${name}></dt> <dd .textContent=${value}></dd></div> `)}
  </dl>`;
}
