// Notifications about online games, which arrive while the page is closed.
import { accountOf } from '../../account/account-of.js';
import { openGameOf } from '../../account/open-game.js';
import { onWake } from '../../account/waking.js';
import type { Feature, Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { notificationMessages } from '../../i18n/en/notifications.js';
import { NotificationsPage } from './notifications-page.js';
import { Notifier, notifierOfStore } from './notifier.js';
import { Offer } from './offer.js';
import { ShownGame } from './shown-game.js';

addEnglish(notificationMessages);

export const install: Install = (store, host) => {
  const shownGame = new ShownGame();
  let current: { notifier: Notifier; offer: Offer } | undefined;
  let listening: AbortController | undefined;

  /** Whether there is a player to notify. Until there is, no worker is registered. */
  function isWanted(): boolean {
    const { config, isConnected } = store.state;
    if (!isConnected || !config.server || config.noStorage || config.hidden.has('notifications')) return false;
    return !!accountOf(store).token;
  }

  /** What there is to work with, once the worker has proved to run. */
  const ready = (): typeof current => (current?.notifier.registration ? current : undefined);

  function followConfig(): void {
    const account = isWanted() ? accountOf(store) : undefined;
    if (account === current?.notifier.account) return;
    listening?.abort();
    current = undefined;
    notifierOfStore.delete(store);
    if (!account) return;
    const notifier = new Notifier(store, account);
    current = { notifier, offer: new Offer(store, notifier) };
    notifierOfStore.set(store, notifier);
    const { signal } = (listening = new AbortController());
    // The player may be back from the browser's settings, or from a place without a network.
    const wake = (): void => {
      notifier.tryAgain();
      store.dispatch({ type: 'data-changed' });
    };
    onWake(wake, signal);
    addEventListener('focus', wake, { signal });
  }

  function update(hasMoved: boolean): void {
    const { notifier, offer } = ready() ?? {};
    notifier?.keepCurrent();
    offer?.update();
    const game = notifier?.status === 'on' ? openGameOf.get(store) : undefined;
    shownGame.update(notifier?.registration, game, hasMoved);
  }

  // The store has no event for a change of language.
  let { t } = store.state;
  host.addController({
    hostUpdated() {
      if (t !== store.state.t) ready()?.notifier.keepCurrent();
      ({ t } = store.state);
    },
  });

  return {
    get pages(): Feature['pages'] {
      return ready() && { notifications: NotificationsPage };
    },
    onEvent({ type }) {
      if (type === 'configured') followConfig();
      if (type === 'configured' || type === 'game-opened' || type === 'match') update(type === 'match');
    },
    render(state) {
      const notice = ready()?.offer.describe(state);
      return notice && { notices: [notice] };
    },
  };
};
