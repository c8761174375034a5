import { html, type TemplateResult } from 'lit';
import { span } from './templates.js';

/** A name's first letter with its accents, or its first emoji with all that is joined to it. */
const initialOf = (name: string): string => [...new Intl.Segmenter().segment(name.toUpperCase())][0]?.segment ?? '';

/**
 * What stands for a player where their name can't: their initial, on their seat's colour. Players who share an initial
 * get their seat's number in its place, so that colour is never all that tells them apart.
 */
export function renderMark(names: readonly string[], seat: number): TemplateResult {
  const initial = initialOf(names[seat]);
  const isUnclear = /\d/.test(initial) || names.some((name, other) => other !== seat && initialOf(name) === initial);
  return html`<span class="mark" aria-hidden="true" .style=${`--_seat:${seat}`} data-sign=${isUnclear ? seat + 1 : initial}></span>`;
}

/** A player's mark, and their name wherever the whole of it fits. */
export const renderNameplate = (names: readonly string[], seat: number): TemplateResult =>
  html`<span class="nameplate">${renderMark(names, seat)}${span(names[seat])}</span>`;
