// Six emoji that the players of an online game can send to its table. Online play carries them.
import { html } from 'lit';
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { reactionsMessages } from '../../i18n/en/reactions.js';
import { REACTIONS } from '../../online/presence.js';
import type { ServerError } from '../../online/server-api.js';
import { displayNames } from '../../state/names.js';
import './reaction-bubbles.js';
import type { Bubble } from './reaction-bubbles.js';
import './reaction-picker.js';

addEnglish(reactionsMessages);

const SHOWN_MS = 4000;
/** As many as fit side by side on a phone. */
const MAX_BUBBLES = 3;

export const install: Install = (store) => {
  /** Each player's latest, the oldest first. */
  let bubbles: readonly (Bubble & { game?: string; seat: number })[] = [];
  /** Whether the server has asked for a pause. */
  let isResting = false;
  const redraw = (): void => store.dispatch({ type: 'redraw' });

  function show(seat: number, emoji: string): void {
    const { t, config, game, view } = store.state;
    const name = displayNames(t, view.players)[game.online?.seats?.indexOf(seat) ?? -1];
    if (!name || config.hidden.has('reactions') || !REACTIONS.some((known) => known === emoji)) return;
    const bubble = { game: game.online!.id, seat, name, emoji };
    bubbles = [...bubbles.filter((other) => other.seat !== seat), bubble].slice(-MAX_BUBBLES);
    store.dispatch({ type: 'say', text: t.text('reactions:received', { name: t.isolate(name), emoji }) });
    setTimeout(() => {
      bubbles = bubbles.filter((other) => other !== bubble);
      redraw();
    }, SHOWN_MS);
  }

  /** A reaction that is lost is not worth a warning. After too many, the emoji are off for as long as the server asks. */
  function onFailure({ retryAfter }: ServerError): void {
    if (!retryAfter || isResting) return;
    isResting = true;
    redraw();
    setTimeout(() => {
      isResting = false;
      redraw();
    }, retryAfter);
  }

  const send = ({ detail: emoji }: CustomEvent<string>): void =>
    store.dispatch({ type: 'send-reaction', emoji, onFailure });

  return {
    onEvent(event) {
      if (event.type === 'reaction') show(event.seat, event.emoji);
    },
    render({ t, config, game: { online }, view }) {
      if (!online || view.players.length < 2 || config.hidden.has('reactions')) return;
      const picker = html`<yahtzee-reaction-picker .t=${t} .off=${isResting} @react=${send}></yahtzee-reaction-picker>`;
      return {
        top: online.player === undefined ? undefined : picker,
        tray: html`<yahtzee-reaction-bubbles .bubbles=${bubbles.filter(({ game }) => game === online.id)}></yahtzee-reaction-bubbles>`,
      };
    },
  };
};
