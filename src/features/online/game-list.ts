import { DAY_MS } from '../../engine/seed.js';
import { systemClock } from '../../match/clock.js';
import { absenceOf, hasPlayed } from '../../online/absence.js';
import { ActionSender } from '../../online/action-sender.js';
import { GameConnection, type Attention } from '../../online/game-connection.js';
import type { Reaction } from '../../online/presence.js';
import type { SeatKey, ServerApi, ServerError } from '../../online/server-api.js';
import { hashOf } from '../../storage/checks.js';
import type { Game } from '../../storage/game.js';
import { findSeat, withoutSeat, withSeat, type OnlineSeats, type StoredSeat } from '../../storage/online-seats.js';
import type { StoredValue } from '../../storage/stored-value.js';

/** For this long after its end, a game is still asked about now and then, in case somebody wants a rematch. */
const REMATCH_WINDOW_MS = 7 * DAY_MS;
/** The server deletes a game after this long without a move. Before that, one that is missing may yet come back. */
const KEPT_FOR_MS = 30 * DAY_MS;

/** A game that this page keeps up with. */
export interface FollowedGame {
  readonly id: string;
  readonly connection: GameConnection;
  readonly sender: ActionSender;
}

export interface ListListeners {
  onChange(game: FollowedGame): void;
  onFailure(game: FollowedGame, message: string): void;
  onRefusal(error: ServerError): void;
  onReaction(game: string, reaction: Reaction): void;
  /** A game of the player's has ended, and is to be counted. */
  onFinish(game: Game, seat: StoredSeat): void;
}

/** The id under which the statistics count a game. A game's own id is an invitation, so it stays out of them. */
export const statisticsId = (game: string, key?: SeatKey): string => (key ? `online-${hashOf(game)}-${key.seat}` : '');

/** The player's seats on one server. It follows each of their games, and keeps what is stored about it up to date. */
export class GameList {
  readonly followed = new Map<string, FollowedGame>();

  constructor(
    private readonly server: string,
    private readonly api: ServerApi,
    readonly stored: StoredValue<OnlineSeats>,
    private readonly listeners: ListListeners,
  ) {}

  get seats(): StoredSeat[] {
    return this.stored.value.seats.filter(({ server }) => server === this.server);
  }

  seatIn(game: string): StoredSeat | undefined {
    return findSeat(this.stored.value, this.server, game);
  }

  addSeat(game: string, { seat, token, playedUnder }: SeatKey & Pick<StoredSeat, 'playedUnder'>): void {
    const added = { server: this.server, game, seat, token, names: [], time: this.api.now(), playedUnder };
    this.stored.update((stored) => withSeat(stored, added));
  }

  /** Stores the player's seat in this game's rematch, if they had one in the game. */
  addRematchSeat({ id, connection: { log } }: FollowedGame): void {
    const seat = this.seatIn(id);
    if (!seat || !log.rematch || this.seatIn(log.rematch)) return;
    this.addSeat(log.rematch, { ...seat, seat: log.playingSeats.indexOf(seat.seat) });
  }

  changeSeat(game: string, change: Partial<StoredSeat>): void {
    this.stored.update((stored) => {
      const seat = findSeat(stored, this.server, game);
      return seat ? withSeat(stored, { ...seat, ...change }) : stored;
    });
  }

  removeSeat(game: string): void {
    const seat = this.seatIn(game);
    if (seat) this.stored.update((stored) => withoutSeat(stored, seat));
  }

  follow(id: string): FollowedGame {
    const known = this.followed.get(id);
    if (known) return known;
    const { api, listeners } = this;
    const onChange = (): void => {
      this.#store(game);
      listeners.onChange(game);
    };
    const onFailure = (message: string): void => listeners.onFailure(game, message);
    const onReaction = (reaction: Reaction): void => listeners.onReaction(id, reaction);
    const connection = new GameConnection(id, api, systemClock, { onChange, onFailure, onReaction });
    const sender = new ActionSender(connection, api, systemClock, { onChange, onRefusal: listeners.onRefusal });
    const game = { id, connection, sender };
    this.followed.set(id, game);
    return game;
  }

  /** Follows the open game this closely, and the player's other games slowly. */
  setAttention(open: FollowedGame | undefined, attention: Attention): void {
    const attentionTo = (id: string): Attention => {
      if (id === open?.id || attention === 'stopped') return attention;
      const seat = this.seatIn(id);
      if (!seat?.finished) return seat ? 'background' : 'stopped';
      const isSettled = seat.rematched || this.api.now() - seat.time > REMATCH_WINDOW_MS;
      return isSettled && !seat.untold ? 'stopped' : 'finished';
    };
    for (const { game } of this.seats) this.follow(game);
    for (const { id, connection, sender } of this.followed.values()) {
      connection.setAttention(attentionTo(id));
      if (attention === 'stopped') sender.cancel();
    }
  }

  #store(game: FollowedGame): void {
    const { id, connection } = game;
    this.stored.refresh();
    const seat = this.seatIn(id);
    const { log, events, status } = connection;
    if (!seat) return;
    if (status === 'gone' && (seat.finished || this.api.now() - seat.time > KEPT_FOR_MS)) return this.removeSeat(id);
    if (status !== 'connected') return;
    const { engine, rematch } = log;
    const player = log.playingSeats.indexOf(seat.seat);
    // The player left the lobby, and the others have started or left too.
    if (engine ? player < 0 : !log.presentSeats.length && !!log.seats[seat.seat]) return this.removeSeat(id);

    const finished = engine?.state.status === 'over';
    // A game in which the player wrote no box is the server's work, and they may never have seen it.
    if (finished && !seat.finished && hasPlayed(events, seat.seat)) {
      const online = { player, wasPlayedFor: absenceOf(events, seat.seat).boxes.length > 0 };
      this.listeners.onFinish({ engine, id: statisticsId(id, seat), practice: false, online }, seat);
    }
    // Somebody who is away gets their seat in the rematch only if they go to it.
    if (!seat.rematched && !log.seats[seat.seat]?.away) this.addRematchSeat(game);
    const others = (engine ? log.playingSeats : log.presentSeats).filter((other) => other !== seat.seat);
    // Another tab may know more of the game than this one does yet.
    const time = events.at(-1)!.at;
    if (seat.names.length && time < seat.time) return;
    const names = others.map((other) => log.seats[other].name);
    const untold = absenceOf(events, seat.seat, seat.told).requests.length > 0 || undefined;
    this.changeSeat(id, { names, time, untold, ...(finished && { finished }), ...(rematch && { rematched: true }) });
  }
}
