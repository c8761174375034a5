import type { Account } from '../../account/account.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import type { JoinedLeague, OwnTry } from '../../online/league-protocol.js';
import type { Me } from '../../online/player-protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { RulesInput } from '../../rules/types.js';
import { chooseName } from '../../state/choices.js';
import type { Store } from '../../state/types.js';
import { CatchUp } from './counting.js';
import type { Memory } from './memory.js';
import { createLeague, joinLeague, removeMember } from './requests.js';

/** The wait for a league's midnight. Our idea of the server's time is rough, and a device that sleeps loses long timers. */
const WAIT_MS = { least: 2000, most: 60 * 60_000 };

/** A try that is still to be played. */
export interface DueTry {
  readonly league: JoinedLeague;
  /** Absent until the server has begun it. */
  readonly begun?: OwnTry;
}

/** The leagues that the player is in, and what is left to play in them. */
export class Membership {
  /** The tries that have ended on this screen, which the server's latest list may not say yet. */
  readonly ended = new Set<string>();
  readonly #catchUp: CatchUp;
  /** The site's league, if Daily is not to lead there for the rest of this visit. */
  #passedOver?: string;
  #followed?: Me;
  #cancelTimer?: Cancel;

  constructor(
    private readonly store: Store,
    private readonly account: Account,
    private readonly memory: Memory,
  ) {
    this.#catchUp = new CatchUp(store, account, memory);
  }

  get leagues(): readonly JoinedLeague[] {
    return (this.account.me?.leagues as readonly JoinedLeague[] | undefined) ?? [];
  }

  /** The site's own league, if the player has neither joined it nor turned it down. */
  get siteLeagueToJoin(): string | undefined {
    const { league } = this.store.state.config;
    const isSettled = this.find(league) || league === this.#passedOver || league === this.memory.value.left;
    return league && !isSettled ? league : undefined;
  }

  /** Whether Daily leads to a league. It is undefined if only the server can say. */
  get hasLeague(): boolean | undefined {
    const { token, me, failure } = this.account;
    if (this.siteLeagueToJoin) return true;
    if (!token || me) return this.leagues.length > 0;
    return this.memory.value.hasLeagues ?? (failure?.isTemporary === false ? false : undefined);
  }

  /** The most urgent first: yesterday's, then those that are begun. */
  get due(): DueTry[] {
    const { leagues } = this;
    const isOver = ({ dayEndsAt }: JoinedLeague): boolean => this.account.api.now() >= dayEndsAt;
    const ifOpen = (league: JoinedLeague, begun?: OwnTry): DueTry[] =>
      begun?.status === 'playing' && !this.ended.has(begun.game) ? [{ league, begun }] : [];
    return [
      ...leagues.flatMap((league) => (isOver(league) ? [] : ifOpen(league, league.yesterdaysTry))),
      ...leagues.flatMap((league) => ifOpen(league, league.todaysTry)),
      ...leagues.flatMap((league) => (!league.todaysTry || isOver(league) ? [{ league }] : [])),
    ];
  }

  find(id?: string): JoinedLeague | undefined {
    return this.leagues.find(({ league }) => league === id);
  }

  /** Takes up the server's latest answer about the player, if there is a new one. */
  follow(): void {
    const { me, api, isMember } = this.account;
    if (me === this.#followed) return;
    this.#followed = me;
    this.#cancelTimer?.();
    if (!me) return;
    const { leagues } = this;
    const hasLeagues = leagues.length > 0;
    // A site's member who has never played has nothing stored, and that must stay so.
    const { data } = this.store.state;
    if (hasLeagues || !isMember || data.has('') || data.has(':leagues')) this.memory.change({ hasLeagues });
    if (!hasLeagues) return;
    this.#catchUp.follow(leagues);
    const untilMidnight = Math.min(...leagues.map(({ dayEndsAt }) => dayEndsAt - api.now()), WAIT_MS.most);
    this.#cancelTimer = systemClock.after(Math.max(untilMidnight, WAIT_MS.least), () => void this.account.refresh());
  }

  stop(): void {
    this.#cancelTimer?.();
    this.#followed = undefined;
  }

  /** Asks the server, and rejects if it doesn't say. With `once`, the answer to an earlier question will do. */
  async refresh(once: boolean = false): Promise<void> {
    const { account } = this;
    await (once ? account.refreshOnce() : account.refresh());
    if (account.failure && account.token) throw account.failure;
  }

  /** Gives the new league's id. `ownName` is for somebody whom the server doesn't know yet. */
  async create(name: string, rules: RulesInput, timeZone: string, ownName?: string): Promise<string> {
    await this.#introduce(ownName);
    const league = await createLeague(this.account.api, name, rules, timeZone);
    await this.account.refresh();
    return league;
  }

  async join(league: string, ownName?: string): Promise<void> {
    await this.#introduce(ownName);
    try {
      await joinLeague(this.account.api, league);
    } catch (error) {
      const { code, isTemporary } = error as ServerError;
      if (code === 'removed') this.#noteLeft(league);
      if (!isTemporary) this.passOver(league);
      throw error;
    }
    await this.refresh();
  }

  async leave(league: string): Promise<void> {
    await removeMember(this.account.api, league, this.account.me!.player);
    this.#noteLeft(league);
    await this.account.refresh();
  }

  /** Keeps Daily from leading to this league for the rest of the visit, if it is the site's. */
  passOver(league: string): void {
    if (league === this.store.state.config.league) this.#passedOver = league;
  }

  #noteLeft(league: string): void {
    if (league === this.store.state.config.league) this.memory.change({ left: league });
  }

  async #introduce(name?: string): Promise<void> {
    if (!name) return;
    chooseName(this.store, name);
    await this.account.signUp(name);
  }
}
