import { accountOf } from '../../account/account-of.js';
import { isKey, type Invitation, type ListedGame, type Me } from '../../online/player-protocol.js';
import { MIN_SEATED } from '../../online/protocol.js';
import { ServerApi, type ServerError } from '../../online/server-api.js';
import { seatsKey } from '../../state/config.js';
import type { Store } from '../../state/types.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { Claims } from './claims.js';
import { GameList, type ListListeners } from './game-list.js';
import { Identity } from './identity.js';
import { ListPoller } from './list-poller.js';
import { SeatStorage } from '../../account/seat-storage.js';
import { Seats } from './seats.js';
import { isOwnTurn } from './summary.js';

export interface PlayerListeners extends ListListeners {
  /** The device has been signed out, or the page names another member. These were the earlier player's games. */
  onSignOut(games: readonly string[]): void;
}

/** The person at this screen on one server: who they are, and all their games. */
export class OnlinePlayer {
  readonly storage: SeatStorage;
  readonly identity: Identity;
  readonly seats: Seats;
  readonly api: ServerApi;
  readonly list: GameList;
  readonly poller: ListPoller;
  readonly #claims: Claims;
  /** By player and game. */
  readonly #lookups = new Map<string, 'asking' | 'done'>();
  /** The account as `followAccount()` last found it. */
  #known: { token?: string; owner?: string; me?: Me; isFailing?: boolean };

  constructor(
    private readonly store: Store,
    private readonly listeners: PlayerListeners,
  ) {
    const { config, data } = store.state;
    this.storage = new SeatStorage(seatsKey(config), data.area.onProblem);
    this.storage.refresh();
    const identity = (this.identity = new Identity(accountOf(store), this.storage));
    const seats = (this.seats = new Seats(config.server, this.storage, identity));
    this.api = new ServerApi(config.server, (game) => seats.in(game)?.token ?? identity.token);
    this.poller = new ListPoller(identity);
    this.#claims = new Claims(seats, identity, this.api, () => void this.poller.refresh());
    this.list = new GameList(seats, this.#claims, this.api, listeners);
    this.#known = { token: identity.token, owner: identity.owner };
  }

  /** What a name form begins with. A guest is a second person at this browser, whose name is not known. */
  get name(): string {
    if (this.identity.me) return this.identity.me.name;
    return this.storage.isGuest ? '' : this.store.state.ownName || this.storage.value.name || '';
  }

  get invitations(): Invitation[] {
    return this.identity.me?.invitations.filter(({ game }) => !this.seats.in(game)) ?? [];
  }

  /** Whether this device could be linked to a player who has a seat somewhere else. */
  get mayLink(): boolean {
    return !this.identity.account.isMember && !this.identity.isGuest;
  }

  get isLoginExpired(): boolean {
    return this.api.isTokenExpired || this.identity.account.api.isTokenExpired;
  }

  /** Whether the account has changed since `followAccount()`. */
  get isOutdated(): boolean {
    const { token, me, account } = this.identity;
    const known = this.#known;
    return token !== known.token || me !== known.me || !!account.failure !== !!known.isFailing;
  }

  /** The server's row for a game, which has more than is stored. */
  listed(game: string | undefined): ListedGame | undefined {
    return this.identity.me?.games.find((listed) => listed.game === game);
  }

  /** Whether it is the player's turn, or a lobby that they could start. */
  isWaiting(seat: StoredSeat): boolean {
    const { summary } = seat;
    if (summary?.status !== 'lobby') return isOwnTurn(seat);
    // Only the server knows whether a host has gone.
    const mayStart = summary.seats[0]?.seat === seat.seat || !!this.listed(seat.game)?.isWaiting;
    return mayStart && summary.seats.length >= MIN_SEATED;
  }

  /** Takes up a new list, a new token or another player. */
  followAccount(openGame?: string): void {
    const { token, owner, me, account } = this.identity;
    const before = this.#known;
    this.#known = { token, owner, me, isFailing: !!account.failure };
    if (before.owner && before.owner !== owner) {
      // When two tabs have signed up at once, one key stays, and the account gives it the other's games.
      const isSamePerson = isKey(before.token) && isKey(token) && !account.hasRefused(before.token);
      if (isSamePerson) this.seats.handOver(before.owner, owner!);
      else this.listeners.onSignOut(this.seats.removeAllOf(before.owner));
    }
    if (me && me !== before.me) {
      this.#claims.allowRetries();
      this.list.take(me.games, openGame);
    }
    if (token !== before.token) this.reconnect(true);
  }

  /** Whether the player may have a seat in this game that this page doesn't know of yet. */
  mayHaveSeat(game: string): boolean {
    const { me, awaitsList } = this.identity;
    return !this.seats.in(game) && (awaitsList || (!!me && this.#lookups.get(`${me.player} ${game}`) !== 'done'));
  }

  /** Asks for a seat that the list doesn't have: one that the player has removed from it, or that of an old game. */
  async lookUpSeat(game: string): Promise<void> {
    const { me, owner } = this.identity;
    const lookup = `${me?.player} ${game}`;
    if (!me || this.#lookups.has(lookup)) return;
    this.#lookups.set(lookup, 'asking');
    try {
      const { seat } = await this.api.request('GET', `/me/games/${game}`);
      if (Number.isInteger(seat) && owner === this.identity.owner) this.seats.add(game, { seat: seat as number });
    } catch (error) {
      // The next list brings another try.
      if ((error as ServerError).isTemporary) return void this.#lookups.delete(lookup);
    }
    this.#lookups.set(lookup, 'done');
    this.listeners.onChange();
  }

  /** Asks anew for everything that is being followed. */
  reconnect(hasNewToken: boolean = false): void {
    void this.poller.refresh();
    this.list.reconnect(hasNewToken);
  }

  /** Takes up what another tab has stored. Returns whether there was anything. */
  readStorage(): boolean {
    return [this.storage.refresh(), this.identity.account.stored.refresh()].includes(true);
  }
}
