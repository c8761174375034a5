// What leagues add to the game's screen. It only reads.
import { html } from 'lit';
import type { Additions, Badge, Button, NoticeView } from '../../elements/shared/feature.js';
import { modeBadge } from '../../elements/shared/mode-badge.js';
import { localDay } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { StoreState } from '../../state/types.js';
import { historyOf } from '../../storage/history.js';
import { dailyStatus } from '../../storage/streaks.js';
import type { LeaguePlay } from './league-play.js';
import './place-line.js';
import { problemKey } from './problems.js';
import './standings-view.js';
import type { Comparison } from './standings.js';
import { nameWords, placeWords, tryWords } from './words.js';

/** For a button that may come up under a finger. */
const guarded = ({ store }: LeaguePlay, label: string, act: () => void): Button => ({
  label,
  onPress: () => void (store.taps.rejectsStrayTap() || act()),
});

const nextWords = (t: Translator, { membership: { due } }: LeaguePlay): string | undefined =>
  due[0] && t.text('league:playIn', { name: nameWords(t, due[0].league) });

/** The tick is for the leagues, whatever has become of the ordinary daily game. */
function badgeOf({ t, data }: StoreState, { membership, account }: LeaguePlay): Badge {
  const { streak } = dailyStatus(historyOf(data).value, localDay());
  const count = membership.due.length + (membership.siteLeagueToJoin ? 1 : 0);
  const isKnown = !!account.me || !account.token;
  const isDone = isKnown && !count;
  const meaning = [
    isDone && t.text('dailyDone'),
    isKnown && count > 0 && t.text('league:toPlay', { count }),
    streak > 0 && t.text('streakDays', { count: streak }),
  ].filter((line) => line !== false);
  return modeBadge(`${isDone ? '✓' : ''}${streak ? t.number(streak) : ''}` || '•', meaning, isDone);
}

/** What has to be said about the way to a try, or about its connection. */
export function noticeKey({ loader, open, problem, account }: LeaguePlay): MessageKey | undefined {
  if (problem) return problem;
  const isUnderWay = !!loader?.isUnderWay;
  if (isUnderWay ? !loader.failure : !open?.isDown)
    return isUnderWay && loader.isSlow ? 'online:connecting' : undefined;
  const key = isUnderWay && problemKey(loader.failure!, account);
  if (key && key !== 'online:unreachable') return key;
  return account.api.isTokenExpired ? 'online:loginExpired' : 'online:down';
}

function noticeOf({ t, config }: StoreState, play: LeaguePlay): NoticeView[] {
  const key = noticeKey(play);
  if (!key) return [];
  const next = play.problem && nextWords(t, play);
  const isDismissible = play.problem || play.loader?.isUnderWay;
  const choices = [
    next && (key === 'league:tooLate' || key === 'league:about')
      ? guarded(play, next, () => play.playNext())
      : !config.hidden.has('daily') && guarded(play, t.text('league:ordinary'), () => play.playOrdinary()),
    isDismissible && guarded(play, t.text('close'), () => play.dismiss()),
  ];
  return [{ text: t.text(key), choices: choices.filter((choice) => !!choice) }];
}

function describeTry({ t, view, ownGame }: StoreState, play: LeaguePlay): Additions {
  const { open, standings, store } = play;
  if (!open) return {};
  const status = tryWords(t, open.about);
  if (view.state.status !== 'over' || !standings) return { status };
  const next = nextWords(t, play);
  const compare = ({ detail }: CustomEvent<Comparison>): void => {
    play.comparison = detail;
    store.dispatch({ type: 'open-page', page: 'league:compare', opener: 'yahtzee-league-standings' });
  };
  return {
    tray: html`<yahtzee-league-place .league=${status} .place=${placeWords(t, standings)}></yahtzee-league-place>`,
    section: html`<yahtzee-league-standings
      exportparts="league-table"
      .t=${t}
      .standings=${standings}
      .league=${play.membership.find(open.about.league)}
      @compare=${compare}
    ></yahtzee-league-standings>`,
    // It is pressed as New game is, which keeps a quick finger from passing over the result.
    mainButton: next ? { label: next } : undefined,
    offer:
      ownGame.engine.state.status === 'playing' ? guarded(play, t.text('resumeGame'), () => play.close()) : undefined,
  };
}

export function describeLeagues(state: StoreState, play: LeaguePlay): Additions {
  const { t } = state;
  const additions = { ...describeTry(state, play), notices: noticeOf(state, play) };
  if (!play.membership.hasLeague) return additions;
  return {
    ...additions,
    modeBadges: { daily: badgeOf(state, play) },
    dailyButton: guarded(play, nextWords(t, play) ?? t.text('league'), () => play.playNext()),
  };
}
