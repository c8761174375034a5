// What real dice need: keys for their faces, corrections, and a screen that stays on.
import { html } from 'lit';
import type { Install } from '../../elements/shared/feature.js';
import { PAD_PARTS } from '../../elements/shared/parts.js';
import { addEnglish } from '../../i18n/catalog.js';
import { scorePadMessages } from '../../i18n/en/score-pad.js';
import { CorrectionPage } from './correction-page.js';
import './keys.js';
import { correctBox, enterFace, eraseFace, padPrompt, pickDie } from './presses.js';
import { WakeLock } from './wake-lock.js';

addEnglish(scorePadMessages);

export const install: Install = (store) => {
  const wakeLock = new WakeLock();
  return {
    pages: { correction: CorrectionPage },
    handle(request) {
      if (request.type === 'press-face') enterFace(store, request.face);
      else if (request.type === 'press-delete') eraseFace(store);
      else if (request.type === 'press-written-box') correctBox(store, request.box);
      else if (request.type === 'press-die' && store.state.view.pad)
        pickDie(store, store.state.view.pad, request.index);
      else return false;
      return true;
    },
    render: ({ t, view: { rules, pad, undoPending } }) => ({
      prompt: pad && !undoPending ? padPrompt(pad)(t) : undefined,
      padKeys: html`<yahtzee-score-pad
        exportparts=${PAD_PARTS.join()}
        .t=${t}
        .sides=${rules.sides}
        .off=${!pad}
        @enter-face=${({ detail: face }: CustomEvent<number>) => store.dispatch({ type: 'press-face', face })}
      ></yahtzee-score-pad>`,
    }),
    onEvent({ type }) {
      if (type !== 'configured' && type !== 'game-opened' && type !== 'match') return;
      const { isConnected, options, view } = store.state;
      wakeLock.set(isConnected && options.scorePad && view.state.status !== 'over');
    },
  };
};
