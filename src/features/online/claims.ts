import type { GameConnection } from '../../online/game-connection.js';
import type { ServerApi, ServerError } from '../../online/server-api.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import type { Identity } from './identity.js';
import type { Seats } from './seats.js';

/** Makes the seats that this browser holds by a token its player's, so that their other devices have them too. */
export class Claims {
  /** The games that have been tried since the server last answered about the player. */
  readonly #tried = new Set<string>();

  constructor(
    private readonly seats: Seats,
    private readonly identity: Identity,
    private readonly api: ServerApi,
    private readonly onClaimed: () => void,
  ) {}

  isDue({ game, token, isUnclaimable }: StoredSeat): boolean {
    const { isGuest, account } = this.identity;
    const hasPlayer = !isGuest && (account.isMember || !account.isSignedOut);
    return !!token && !isUnclaimable && hasPlayer && !this.#tried.has(game);
  }

  allowRetries(): void {
    this.#tried.clear();
  }

  /**
   * Claims a seat whose log has arrived, if that is due. Until it has succeeded, the seat goes on with its token.
   * `isEndKnown` keeps a game that ended long ago from being told as news.
   */
  async claim(connection: GameConnection, isEndKnown: boolean): Promise<void> {
    const { seats, identity } = this;
    const { game, log } = connection;
    const seat = seats.in(game);
    if (!seat || !this.isDue(seat) || !log.seats[seat.seat]) return;
    this.#tried.add(game);
    // The token is the only way into a rematch that the player has not gone to.
    if (log.rematch && log.seats[seat.seat].away) return seats.change(game, { isUnclaimable: true });
    try {
      if (!identity.token) await identity.account.signUp(log.seats[seat.seat].name);
      const { token, owner } = identity;
      if (!token) return;
      await this.api.request('PUT', `/me/games/${game}`, { token: seat.token });
      if (isEndKnown) await this.api.request('PATCH', `/me/games/${game}`, { seen: true });
      // A rematch that has begun meanwhile gets a copy of the token.
      await connection.catchUp();
      if (owner === identity.owner) seats.change(game, { token: undefined, owner });
      this.onClaimed();
    } catch (error) {
      const isFinal = ['not-playing', 'seat-taken'].includes((error as ServerError).code);
      if (isFinal && seats.in(game)?.token) seats.change(game, { isUnclaimable: true });
    }
  }
}
