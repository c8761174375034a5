// Play with people in other places, through the site's server.
import type { Install } from '../../elements/shared/feature.js';
import { claimLink } from '../../elements/shared/links.js';
import { addEnglish } from '../../i18n/catalog.js';
import { onlineMessages } from '../../i18n/en/online.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { seatsKey } from '../../state/config.js';
import { describeOnline } from './describe.js';
import { Display } from './display.js';
import { GamesPage } from './games-page.js';
import { LobbyPage } from './lobby-page.js';
import { OnlinePlay, playOfStore } from './online-play.js';

addEnglish({ ...sharedMessages, ...onlineMessages });

export const install: Install = (store, host) => {
  const display = new Display(store);
  let play: OnlinePlay | undefined;
  /** The server and the storage key that `play` is for. */
  let scope: string | undefined;
  let { panel } = store.state;

  function followConfig(): void {
    const { config, isConnected, origin } = store.state;
    const wanted = config.server && `${config.server} ${seatsKey(config)}`;
    if (!isConnected) return play?.stop();
    if (wanted === scope) return play?.start();

    // The player or a script may have asked for another game while this code was on its way.
    const resumes = scope !== undefined || origin !== 'request';
    const previous = play;
    scope = wanted;
    play = undefined;
    previous?.stop();
    if (previous) display.closePanel();
    store.dispatch({ type: 'show-remote-game' });
    if (!wanted) return;
    const next = new OnlinePlay(config.server, seatsKey(config), display);
    playOfStore.set(store, (play = next));
    const invitation = claimLink(host, 'invitation');
    if (invitation) next.openInvitation(invitation);
    else if (resumes) next.resume();
    next.start();
  }

  return {
    pages: { online: GamesPage, onlineGame: LobbyPage },
    handle({ type }) {
      if (type !== 'play-again' || store.state.game.online?.player === undefined) return false;
      play!.rematch();
      return true;
    },
    onEvent({ type }) {
      const { state } = store;
      if (type === 'game-opened' && state.origin === 'request') play?.closeGame();
      if (type !== 'configured') return;
      const hasPanelChanged = state.panel !== panel;
      ({ panel } = state);
      followConfig();
      if (hasPanelChanged) play?.update();
    },
    render: (state) => play && describeOnline(state, play, display),
  };
};
