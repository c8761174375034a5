import { html, type TemplateResult } from 'lit';
import { dailyStatus } from '../../storage/daily.js';
import { MODE_PARTS, ONLINE_MODE_PART } from '../common/parts.js';
import type { Screen } from '../game/screen.js';
import './mode-buttons.js';
import type { Mode } from './mode-buttons.js';

type ModesState = Pick<Screen, 't' | 'page' | 'game' | 'facts' | 'view' | 'history' | 'today' | 'chooseMode'>;

/** The ways to play, which are offered before a game's first roll and after its end. */
export function modesOnOffer({ page, game, view: { state } }: ModesState): Mode[] {
  if (page.hidden.has('modes') || state.status === 'playing' || (game.online && state.status === 'ready')) return [];
  const modes: Mode[] = ['solo', 'computer', 'friends'];
  if (!page.hidden.has('daily')) modes.push('daily');
  if (page.server) modes.push('online');
  return modes;
}

function currentMode({ game, facts, view: { players, state } }: ModesState): Mode | undefined {
  if (state.status !== 'ready' || game.challenge) return;
  if (facts.dailyDate) return 'daily';
  if (players.filter(({ computer }) => !computer).length > 1) return 'friends';
  return players.some(({ computer }) => computer) ? 'computer' : 'solo';
}

/** With `compact`, the buttons share their room with a line of text. */
export const renderModes = (state: ModesState, compact: boolean): TemplateResult =>
  html`<yahtzee-mode-buttons
    exportparts=${[...MODE_PARTS, ONLINE_MODE_PART].join()}
    class=${compact ? 'compact' : ''}
    .t=${state.t}
    .modes=${modesOnOffer(state)}
    .current=${currentMode(state)}
    .daily=${dailyStatus(state.history, state.today)}
    @choose-mode=${(event: CustomEvent<Mode>) => state.chooseMode(event.detail)}
  ></yahtzee-mode-buttons>`;
