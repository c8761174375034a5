// Who came where, for the result card and for the answer to a challenge.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { classNames, span } from './templates.js';

/** One row. Its words are ready to show. */
export interface Standing {
  readonly name: string;
  readonly total: number;
  /** Whether it is the reader's, which comes first and largest. */
  readonly isOwn?: boolean;
  /** A few words under the name. */
  readonly note?: string;
  /** Whether the note is good news. */
  readonly isCheered?: boolean;
  /** What goes under the name and the total. */
  readonly figures?: unknown;
  /** Whether its total is the part `result-score`. */
  readonly isTopScore?: boolean;
}

function renderRow(t: Translator, row: Standing, all: readonly Standing[]): TemplateResult {
  const { name, total, isOwn, note, isCheered, figures, isTopScore } = row;
  // Equal totals share a place.
  const place = all.filter((other) => other.total > total).length + 1;
  return html`<li part="standing" class=${classNames({ own: isOwn, first: place === 1 })}>
    ${all.length > 1 ? span(t.number(place), 'place') : nothing}
    <div class="who">
      <bdi .textContent=${name}></bdi> ${note ? span(note, isCheered ? 'remark cheered' : 'remark') : nothing}
    </div>
    <b part=${isTopScore ? 'result-score' : nothing} class="points" .textContent=${t.number(total)}></b>
    ${figures}
  </li>`;
}

/** The reader's row, and then the others from the highest total down. The rows bring their own place numbers. */
export function renderStandings(t: Translator, rows: readonly Standing[]): TemplateResult {
  const ordered = rows.toSorted((a, b) => Number(!!b.isOwn) - Number(!!a.isOwn) || b.total - a.total);
  // Safari stops calling a list a list once it has no bullets.
  return html`<ul class="standings" role="list">${ordered.map((row) => renderRow(t, row, rows))}</ul>`;
}

/** Who won between two scores on the same dice. */
export function duelWords(t: Translator, one: Standing, other: Standing): string {
  if (one.total === other.total) return t.text('resultTie');
  const { name, isOwn } = one.total > other.total ? one : other;
  return isOwn ? t.text('resultYouWin') : t.text('resultWins', { name });
}
