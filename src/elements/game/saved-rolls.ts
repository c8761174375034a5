import { html, type TemplateResult } from 'lit';
import type { MatchOptions, MatchView } from '../../match/types.js';
import { icon, span } from '../shared/templates.js';

/** A player's saved rolls, if the game counts them. With real dice, people do that themselves. */
export const savedRollsOf = (
  { state, players }: MatchView,
  { scorePad }: MatchOptions,
  seat: number,
): number | undefined => (scorePad && !players[seat].computer ? undefined : state.savedRolls?.[seat]);

/** Text after the sign for saved rolls, an arrow that goes round. */
export const renderSaved = (text: string): TemplateResult =>
  html`<span class="saved">${icon('M19 13a7.5 7.5 0 1 1-2-6.5L20 9M20 3v6h-6')}${span(text, 'one-line')}</span>`;
