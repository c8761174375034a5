import { html, type TemplateResult } from 'lit';
import { seatName } from '../../engine/players.js';
import type { Translator } from '../../i18n/translator.js';
import { findCategory } from '../../rules/resolve.js';
import type { Rules } from '../../rules/types.js';

/** Text that stays live: page translators swap text nodes, and a plain `${text}` would silently go stale. */
export const span = (text: string, className: string = ''): TemplateResult =>
  html`<span class=${className} .textContent=${text}></span>`;

export const boxName = (t: Translator, rules: Rules, id: string): string =>
  t.text(`box:${findCategory(rules, id).label}`);

/** A name as typed, or a numbered seat's name in the language on show. */
export function playerName(t: Translator, name: string, seat: number): string {
  const key = name === seatName(seat) ? 'player' : name === seatName(seat, 'easy') && 'computer';
  return key ? t.text(key, { number: seat + 1 }) : name;
}
