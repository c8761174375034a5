import { html, nothing, type TemplateResult } from 'lit';
import { action, paragraph } from '../../elements/panel/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { Store } from '../../state/types.js';
import type { OnlinePlay } from './online-play.js';
import { skipQuestion } from './overdue.js';
import { seatName } from './words.js';

/** Asks before the server plays somebody's overdue turn, or all their turns. */
export function renderSkipQuestion(t: Translator, play: OnlinePlay, store: Store): TemplateResult {
  const turn = play.overdue.inQuestion!;
  const answer = (type: 'skip' | 'release', look?: string): TemplateResult => {
    const proceed = (): void => {
      // The answer may have come up under the finger that asked.
      if (store.taps.rejects()) return;
      play.act({ type, seat: turn.seat });
      store.dispatch({ type: 'begin-play' });
    };
    return action(t.text(`online:${type}`, { name: seatName(t, turn.log, turn.seat) }), proceed, look);
  };
  return html`${paragraph(skipQuestion(t, turn), 'question')}
    <div class="choices">
      ${action(t.text('cancel'), () => store.dispatch({ type: 'close-panel' }))} ${answer('skip', 'main')}
      ${turn.isReleasable ? answer('release') : nothing}
    </div>`;
}
