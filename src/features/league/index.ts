// Leagues: groups that play the same dice once a day, dealt by the site's server.
import { accountOf } from '../../account/account-of.js';
import { openGameOf } from '../../account/open-game.js';
import { isGuestWindow } from '../../account/seat-storage.js';
import type { Install } from '../../elements/shared/feature.js';
import { incomingLink } from '../../elements/shared/link-parameter.js';
import { claimLink, forgetParameter } from '../../elements/shared/links.js';
import { addEnglish } from '../../i18n/catalog.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { leagueMessages } from '../../i18n/en/league.js';
import { onlineMessages } from '../../i18n/en/online.js';
import type { MessageKey } from '../../i18n/types.js';
import { seatsKey } from '../../state/config.js';
import { historyOf } from '../../storage/history.js';
import { ComparePage } from './compare-page.js';
import { describeLeagues, noticeKey } from './describe.js';
import { LeaguePage } from './league-page.js';
import { LeaguePlay, playOfStore } from './league-play.js';
import { LeaguesPage } from './leagues-page.js';
import { MembersPage } from './members-page.js';

addEnglish({ ...dailyMessages, ...onlineMessages, ...leagueMessages });

const pages = {
  leagues: LeaguesPage,
  league: LeaguePage,
  'league:members': MembersPage,
  'league:compare': ComparePage,
};

export const install: Install = (store, host) => {
  let play: LeaguePlay | undefined;
  /** The stored data and the player for whom the last visit's try has been looked for. */
  let resumed: { data: unknown; owner?: string } | undefined;
  /** The league whose link is in the address, and how far the player has come with it. */
  let link: { league: string; isDone?: boolean; isLinkingDevice?: boolean } | undefined;
  /** The online game that was open when this feature last looked. */
  let onlineGame: string | undefined;
  let said: MessageKey | undefined;

  function followConfig(): void {
    const { config, isConnected, panel } = store.state;
    // A guest's press on Daily would use up the try of the browser's owner.
    const isGuest = !config.memberToken && isGuestWindow(seatsKey(config));
    const account = config.server && !config.hidden.has('league') && !isGuest ? accountOf(store) : undefined;
    if (account !== play?.account) {
      const previous = play;
      play = account && new LeaguePlay(store, account);
      resumed = undefined;
      if (play) playOfStore.set(store, play);
      else playOfStore.delete(store);
      previous?.stop();
      previous?.close();
      // Somebody becomes a guest in a lobby, which must stay open.
      if (previous && panel && !isGuest) store.dispatch({ type: 'close-panel' });
    }
    if (!isConnected) return play?.stop();
    if (!play) return;
    play.start();
    resume(play);
    followOnlineGame(play);
    play.followAccount();
    followLink(play);
  }

  /** A page may give its member's token, or its storage key, only after it has loaded. */
  function resume(play: LeaguePlay): void {
    const { data, origin, game } = store.state;
    const { owner } = play.memory;
    if (resumed?.data === data && resumed.owner === owner) return;
    resumed = { data, owner };
    play.memory.refresh();
    historyOf(data).refresh();
    if (play.open?.owner !== owner) play.close();
    const kind = incomingLink()?.kind;
    const isFree = origin !== 'request' && !game.online && !game.challenge && (!kind || kind === 'league');
    if (play.open || play.loader?.isUnderWay || !play.memory.value.open) return;
    if (isFree) play.resume();
    else play.memory.change({ open: undefined });
  }

  /** A lobby takes the try's place as a table does. Otherwise both would come back at a reload, and one close the other. */
  function followOnlineGame(play: LeaguePlay): void {
    const before = onlineGame;
    onlineGame = openGameOf.get(store);
    if (!onlineGame || onlineGame === before) return;
    giveWay(play, false);
    play.close();
  }

  /** The link stays in the address until it has been answered, so that it can be taken on to another browser. */
  function followLink(play: LeaguePlay): void {
    const league = claimLink(host, 'league');
    if (league === undefined) return;
    const { panel } = store.state;
    if (league !== link?.league || (link.isLinkingDevice && !panel)) {
      link = { league };
      return play.showLeague(league);
    }
    link.isLinkingDevice ||= panel?.page === 'devices';
    if (link.isDone || (panel && !play.membership.find(league))) return;
    link.isDone = true;
    forgetParameter();
  }

  /** The way to a try ends when the player turns to another game. One that they have asked for outlasts more. */
  function giveWay({ loader, open }: LeaguePlay, isChosen: boolean): void {
    if (loader?.isUnderWay && (isChosen || !loader.setup.isAsked)) play!.dismiss();
    if (open && !open.isOnScreen) play!.close();
  }

  /** Tells screen readers what a notice says as it comes up. */
  function sayNotice(): void {
    const key = play && noticeKey(play);
    if (key === said) return;
    said = key;
    if (key) store.dispatch({ type: 'say', text: store.state.t.text(key) });
  }

  return {
    pages,
    handle(request) {
      if (!play) return false;
      // It never reaches a feature as an event.
      if (request.type === 'redraw') sayNotice();
      const isDaily = request.type === 'play-daily' && !request.isOrdinary && play.membership.hasLeague !== false;
      const isNext = request.type === 'play-again' && !!play.open && play.membership.due.length > 0;
      if (isDaily || isNext) play.playNext();
      return isDaily || isNext;
    },
    onEvent(event) {
      const { origin, game } = store.state;
      if (event.type === 'configured') followConfig();
      if (!play) return;
      if (event.type === 'game-opened' && (origin === 'request' || game.online || play.open))
        giveWay(play, origin === 'request');
      if (event.type === 'match' && event.event.local) giveWay(play, !!play.loader?.isSlow);
      sayNotice();
    },
    render: (state) => play && describeLeagues(state, play),
  };
};
