// One player on several devices: codes, the list of devices, keys from backups, and deleting oneself.
import type { Install } from '../../elements/shared/feature.js';
import { claimLink, forgetFragment } from '../../elements/shared/links.js';
import { addEnglish } from '../../i18n/catalog.js';
import { devicesMessages } from '../../i18n/en/devices.js';
import { onlineMessages } from '../../i18n/en/online.js';
import type { GameRequest } from '../../state/types.js';
import { DevicesPage } from './devices-page.js';
import { KeyNotices } from './key-notices.js';
import { linkingOf } from './linking.js';

addEnglish({ ...onlineMessages, ...devicesMessages });

/** What online play asks for when a game or a lobby comes up by itself, as the one from the last visit does. */
const isGameArriving = (request: GameRequest): boolean =>
  request.type === 'close-panel'
    ? !!request.toFirstControl
    : request.type === 'open-page' && request.page === 'onlineGame';

export const install: Install = (store, host) => {
  const notices = new KeyNotices(store);
  /** The code that is in the address. It stays there in a sandbox, and must still be taken only once. */
  let taken: string | undefined;

  function takeLink(): void {
    const { config, isConnected } = store.state;
    const code = config.server && isConnected ? claimLink(host, 'device') : undefined;
    const isNew = code !== taken;
    taken = code;
    if (code === undefined || !isNew) return;
    forgetFragment();
    store.dispatch({ type: 'open-page', page: 'devices' });
    void linkingOf(store).check(code);
  }

  return {
    pages: { devices: DevicesPage },
    handle(request) {
      const { panel, config } = store.state;
      // A link's question stays up, and the game waits behind it.
      if (request.type !== 'key-restored')
        return panel?.page === 'devices' && !!config.server && isGameArriving(request);
      void notices.follow(request.key);
      return true;
    },
    onEvent: ({ type }) => type === 'configured' && takeLink(),
    render: (state) => ({ notices: notices.render(state) }),
  };
};
