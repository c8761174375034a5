// The first time that a roll lets the player's holds go, this offers to keep them from then on.
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { keepHoldsMessages } from '../../i18n/en/keep-holds.js';
import { releasedHolds } from '../../state/sentences.js';
import { switchChoice } from '../../state/choices.js';

addEnglish(keepHoldsMessages);

export const install: Install = (store) => {
  /** `held` are the holds that the roll has let go. Dice that the player has tapped since then stay held too. */
  function keepHolds(held: readonly boolean[]): void {
    store.dispatch({ type: 'choose', changes: switchChoice(store.state.config, 'keepHolds', true) });
    store.dispatch({ type: 'hold', held: store.state.view.state.held.map((isHeld, index) => isHeld || held[index]) });
    store.dispatch({ type: 'remark', line: (t) => t.text('holdsKept') });
    store.dispatch({ type: 'action', action: 'setting' });
  }

  return {
    onEvent(heard) {
      if (heard.type !== 'match' || !releasedHolds(heard.event)) return;
      const { switches, hasOfferedToKeepHolds } = store.state;
      if (switches.keepHolds || hasOfferedToKeepHolds) return;
      const onAccept = (): void => keepHolds(heard.event.before.held);
      store.dispatch({ type: 'offer', offer: { label: (t) => t.text('keepMyHolds'), onAccept } });
      store.dispatch({ type: 'choose', changes: { keepHoldsOffered: true } });
    },
  };
};
