import type { Account } from '../../account/account.js';
import { isInView, onWake } from '../../account/waking.js';
import type { MessageKey } from '../../i18n/types.js';
import type { JoinedLeague, OwnTry } from '../../online/league-protocol.js';
import type { Me } from '../../online/player-protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import { addDays } from '../../storage/daily.js';
import type { StoredTry } from '../../storage/leagues.js';
import { countTry } from './counting.js';
import { TryLoader, type TryLoaderSetup } from './try-loader.js';
import { Membership } from './membership.js';
import { Memory } from './memory.js';
import { OpenTry } from './open-try.js';
import { problemKey } from './problems.js';
import { beginTry, fetchTry, type TryLog } from './requests.js';
import { Standings, type Comparison } from './standings.js';
import { placeWords, tryWords } from './words.js';

/** Of two players who have been linked, only the earlier try of a day is kept. */
const isSecondTry = ({ game, day }: StoredTry, { todaysTry, yesterdaysTry }: JoinedLeague): boolean =>
  [todaysTry, yesterdaysTry].some((kept) => kept?.day === day && kept.game !== game);

/** Lets a page find the leagues of its element. */
export const playOfStore = new WeakMap<Store, LeaguePlay>();

/** Leagues on one server: the way to a try, and the try on the screen. */
export class LeaguePlay {
  readonly memory: Memory;
  readonly membership: Membership;
  open?: OpenTry;
  /** The tables under the open try's result. */
  standings?: Standings;
  loader?: TryLoader;
  /** Why a try can't be played. */
  problem?: MessageKey;
  /** What the pages `league` and `league:compare` are opened for. */
  viewed?: string;
  comparison?: Comparison;
  #listening?: AbortController;
  #token?: string;
  #me?: Me;

  constructor(
    readonly store: Store,
    readonly account: Account,
  ) {
    this.memory = new Memory(store, account);
    this.membership = new Membership(store, account, this.memory);
    this.memory.refresh();
  }

  /** Connects, for as long as the element is in the page. */
  start(): void {
    if (this.#listening) return;
    this.#listening = new AbortController();
    onWake(() => this.#wake(), this.#listening.signal);
    this.open?.start();
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.loader?.cancel();
    this.open?.stop();
    this.membership.stop();
  }

  /** Takes up another token, and what the server has said about the player. */
  followAccount(): void {
    const { account, membership, open } = this;
    if (account.token !== this.#token) {
      this.#token = account.token;
      if (account.token) void account.refreshOnce();
      this.loader?.retryNow();
      if (open?.owner === this.memory.owner) open?.wake();
    }
    membership.follow();
    const isNews = account.me !== this.#me;
    this.#me = account.me;
    // The server is asked about the player every half minute, which is often enough for others' results too.
    if (isNews && account.me && isInView()) void this.standings?.refresh();
    if (!open || open !== this.open) return;
    const league = membership.find(open.about.league);
    if (open.owner !== this.memory.owner) this.close();
    else if (account.me && !league) this.#lose('league:notMember');
    else if (league && !open.isOver && open.about.day < addDays(league.today, -1)) this.#lose('league:tooLate');
    else if (league && isSecondTry(open.about, league)) this.#lose('league:about');
  }

  /** What Daily does: the most urgent try, or else today's result. */
  playNext(): void {
    const { membership } = this;
    this.#send(true, async (isRepeat) => {
      await membership.refresh(!isRepeat && !this.account.me && !this.account.failure);
      const siteLeague = membership.siteLeagueToJoin;
      if (siteLeague && !this.account.token) return () => this.showLeague(siteLeague);
      if (this.account.isSignedOut && this.account.failure) throw this.account.failure;
      if (siteLeague) await this.#joinSiteLeague(siteLeague);
      const { due, leagues } = membership;
      if (due.length) return this.#fetch(due[0].league, due[0].begun);
      if (!leagues.length) return () => this.playOrdinary();
      const shown = membership.find(this.open?.about.league);
      const finished = leagues.find(({ todaysTry }) => todaysTry?.status === 'finished');
      if (finished && !shown) return this.#fetch(finished, finished.todaysTry);
      // With a result on the screen already, Daily leads on to the leagues themselves.
      return () => (leagues.length > 1 ? this.#openPage('leagues') : this.showLeague(leagues[0].league));
    });
  }

  /** Brings up this try, or today's. */
  play(league: JoinedLeague, begun?: OwnTry): void {
    this.#send(true, () => this.#fetch(league, begun));
  }

  /** Brings back the try that was on the screen at the last visit, unless it is an earlier day's result. */
  resume(): void {
    const { memory, membership } = this;
    const stored = memory.value.open;
    if (!stored) return;
    const forget = (): void => memory.change({ open: undefined });
    this.#send(false, async (isRepeat) => {
      // A result is not worth a word about the connection.
      await (stored.isOver ? this.account.refreshOnce() : membership.refresh(!isRepeat));
      const isToday = membership.find(stored.league)?.today === stored.day;
      if (stored.isOver && !isToday) return forget;
      const found = await fetchTry(this.account.api, stored.game);
      return found.log.isOver && !isToday ? forget : () => this.#show(stored, found);
    });
  }

  playOrdinary(): void {
    this.dismiss();
    this.store.dispatch({ type: 'play-daily', isOrdinary: true });
  }

  /** Gives up the way to a try, and takes away what has been said about it. */
  dismiss(): void {
    if (this.loader?.isUnderWay && !this.loader.setup.isAsked) this.memory.change({ open: undefined });
    this.loader?.cancel();
    this.problem = undefined;
    this.store.dispatch({ type: 'redraw' });
  }

  /** Goes back to the player's own game, unless another has come up already. The try stays on the server. */
  close(): void {
    const { open } = this;
    if (!open) return;
    this.open = this.standings = undefined;
    open.stop();
    this.#forget(open.about.game);
    if (open.isOnScreen) this.store.dispatch({ type: 'show-remote-game' });
  }

  showLeague(league: string): void {
    this.viewed = league;
    this.#openPage('league');
  }

  #openPage(page: string): void {
    this.store.dispatch({ type: 'open-page', page, opener: 'yahtzee-mode-buttons' });
  }

  #send(isAsked: boolean, fetch: TryLoaderSetup['fetch']): void {
    this.dismiss();
    const onChange = (): void => this.store.dispatch({ type: 'redraw' });
    const onRefusal = (error: ServerError): void => {
      if (!isAsked) this.memory.change({ open: undefined });
      this.#tell(error);
    };
    this.loader = new TryLoader({ isAsked, fetch, onChange, onRefusal });
  }

  /** Being turned away from it doesn't keep anybody from their other leagues. */
  async #joinSiteLeague(league: string): Promise<void> {
    await this.membership.join(league).catch((error: ServerError) => {
      if (error.isTemporary || !this.membership.leagues.length) throw error;
    });
  }

  async #fetch({ league, name }: JoinedLeague, begun?: OwnTry): Promise<() => void> {
    const { api } = this.account;
    const { game, day } = begun ?? (await beginTry(api, league));
    const found = await fetchTry(api, game);
    return () => {
      if (game !== this.open?.about.game) this.#show({ game, league, name, day }, found);
      this.store.dispatch({ type: 'begin-play' });
      if (!begun) void this.account.refresh();
    };
  }

  #show({ game, league, name, day }: StoredTry, { events }: TryLog): void {
    const { store, memory } = this;
    const about = { game, league, name, day };
    this.open?.stop();
    this.standings = undefined;
    const open: OpenTry = (this.open = new OpenTry(about, events, {
      ...{ store, memory, api: this.account.api },
      onChange: () => this.#followTry(open),
      onRefusal: (error) => open === this.open && this.#refused(error),
    }));
    memory.change({ open: about });
    open.start();
    if (open === this.open) store.dispatch({ type: 'say', text: tryWords(store.state.t, about) });
  }

  #followTry(open: OpenTry): void {
    if (open === this.open && open.isOver && !this.standings) this.#finish(open);
    // The seat may have become busy or free.
    this.store.dispatch({ type: 'data-changed' });
  }

  #finish({ about, connection }: OpenTry): void {
    const { store, memory, membership, account } = this;
    const standings = (this.standings = new Standings(store, account, about.league, about.day));
    membership.ended.add(about.game);
    memory.change({ open: { ...about, isOver: true } });
    memory.keepHolds(about.game);
    countTry(store, connection);
    void standings.load().then(() => {
      const words = standings === this.standings && placeWords(store.state.t, standings);
      if (words) store.dispatch({ type: 'say', text: words });
    });
    if (membership.find(about.league)?.todaysTry?.status !== 'finished') void account.refresh();
  }

  #refused(error: ServerError): void {
    this.close();
    this.#tell(error);
  }

  #lose(why: MessageKey): void {
    this.close();
    this.#setProblem(why);
  }

  #tell(error: ServerError): void {
    const message = `${error.message} (${error.code})`;
    this.store.dispatch({ type: 'error', error: { code: 'server-failed', message } });
    this.#setProblem(problemKey(error, this.account));
    void this.account.refresh();
  }

  #setProblem(problem: MessageKey): void {
    this.problem = problem;
    this.store.dispatch({ type: 'redraw' });
  }

  /** Another tab may have opened another try since. */
  #forget(game: string): void {
    this.memory.refresh();
    if (this.memory.value.open?.game === game) this.memory.change({ open: undefined });
  }

  #wake(): void {
    this.open?.wake();
    if (!isInView()) return;
    this.loader?.retryNow();
    void this.standings?.refresh();
    if (this.membership.leagues.length) void this.account.refresh();
  }
}
