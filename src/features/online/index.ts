// Play with people in other places, through the site's server.
import type { Install } from '../../elements/shared/feature.js';
import { incomingLink } from '../../elements/shared/link-parameter.js';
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
import { OpponentPage } from './opponent-page.js';

addEnglish({ ...sharedMessages, ...onlineMessages });

export const install: Install = (store, host) => {
  const display = new Display(store);
  let play: OnlinePlay | undefined;
  /** The server and the storage key that `play` is for. */
  let scope: string | undefined;
  let { panel } = store.state;
  let { memberToken } = store.state.config;

  /** The game of the last visit comes back only if nothing else has been asked for. */
  const isFree = (): boolean => !play!.open && !play!.onScreen.isDisplaced && incomingLink()?.kind !== 'league';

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
    previous?.onScreen.clear();
    if (!wanted) return;
    const next = new OnlinePlay(display);
    playOfStore.set(store, (play = next));
    const invitation = claimLink(host, 'invitation');
    if (invitation) next.openInvitation(invitation);
    else if (resumes && isFree()) next.resume();
    next.start();
  }

  function onConfigured(): void {
    const { state } = store;
    const hasPanelChanged = state.panel !== panel;
    const hasLoggedIn = !memberToken && !!state.config.memberToken;
    ({ panel } = state);
    ({ memberToken } = state.config);
    followConfig();
    // A page may fetch its member's token only after it has loaded.
    if (play && hasLoggedIn && state.origin !== 'request' && isFree()) play.resume();
    if (hasPanelChanged || play?.player.isOutdated) play?.update();
  }

  return {
    pages: { online: GamesPage, onlineGame: LobbyPage, 'online:playAgain': OpponentPage },
    handle(request) {
      const table = play?.onScreen.table;
      if (table?.player === undefined) return false;
      if (request.type === 'play-again') play!.rematch();
      else if (request.type !== 'send-reaction') return false;
      else play!.player.api.react(table.log.id, request.emoji).catch((error) => request.onFailure?.(error));
      return true;
    },
    onEvent({ type }) {
      if (type === 'game-opened' && play?.onScreen.isDisplaced) play.giveWay();
      else if (type === 'game-opened' && store.state.origin === 'request') play?.closeGame();
      if (type === 'configured') onConfigured();
    },
    render: (state) => play && describeOnline(state, play),
  };
};
