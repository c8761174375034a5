import { html, type TemplateResult } from 'lit';
import { dailyDate } from '../../engine/seed.js';
import { peopleIn } from '../../state/names.js';
import { gameAgainst } from '../../state/new-games.js';
import { badgeOf, type Mode, type Screen } from '../shared/feature.js';
import { MODE_PARTS } from '../shared/parts.js';
import './mode-buttons.js';

/** The ways to play, which are offered before a game's first roll and after its end. */
export function modesOnOffer({ config, allows, view: { state } }: Screen): Mode[] {
  if (config.hidden.has('modes') || state.status === 'playing' || (!allows.pausing && state.status === 'ready'))
    return [];
  const modes: Mode[] = ['solo', 'computer', 'friends'];
  if (!config.hidden.has('daily')) modes.push('daily');
  if (config.server) modes.push('online');
  return modes;
}

function currentMode({ game, view: { players, state } }: Screen): Mode | undefined {
  if (state.status !== 'ready' || game.challenge) return;
  if (dailyDate(game.engine.seed)) return 'daily';
  if (peopleIn(players).length > 1) return 'friends';
  return players.some(({ computer }) => computer) ? 'computer' : 'solo';
}

function chooseMode({ store, config, settings }: Screen, mode: Mode): void {
  const opener = 'yahtzee-mode-buttons';
  if (mode === 'online') return store.dispatch({ type: 'open-page', page: 'online', opener });
  if (mode === 'computer') return store.dispatch({ type: 'open-page', page: 'opponents', opener });
  if (mode === 'friends') return store.dispatch({ type: 'open-page', page: 'newGame', opener, forFriends: true });
  if (store.taps.rejects()) return;
  if (mode === 'daily') return store.dispatch({ type: 'play-daily' });
  const rules = config.hidden.has('rules') ? undefined : settings.rules;
  store.dispatch({ type: 'switch-game', ...gameAgainst(store.state, [], rules) });
  store.dispatch({ type: 'begin-play' });
}

/** With `compact`, the buttons share their room with a line of text. */
export const renderModes = (screen: Screen, compact: boolean): TemplateResult =>
  html`<yahtzee-mode-buttons
    exportparts=${MODE_PARTS.join()}
    class=${compact ? 'compact' : ''}
    .t=${screen.t}
    .modes=${modesOnOffer(screen)}
    .current=${currentMode(screen)}
    .badges=${modesOnOffer(screen).map((mode) => badgeOf(screen, mode))}
    @choose-mode=${(event: CustomEvent<Mode>) => chooseMode(screen, event.detail)}
  ></yahtzee-mode-buttons>`;
