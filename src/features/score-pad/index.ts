// What real dice need besides the keys, which are in the first download: corrections, and a screen that stays on.
import type { Install } from '../../elements/shared/feature.js';
import { CorrectionPage } from './correction-page.js';
import { WakeLock } from './wake-lock.js';

export const install: Install = (store) => {
  const wakeLock = new WakeLock();
  return {
    pages: { correction: CorrectionPage },
    onEvent({ type }) {
      if (type !== 'configured' && type !== 'game-opened' && type !== 'match') return;
      const { isConnected, options, view } = store.state;
      wakeLock.set(isConnected && options.scorePad && view.state.status !== 'over');
    },
  };
};
