import { DAY_MS } from '../../engine/seed.js';
import { systemClock } from '../../match/clock.js';
import { ActionSender } from '../../online/action-sender.js';
import { GameConnection, type Pace } from '../../online/game-connection.js';
import { isMove } from '../../online/protocol.js';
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
  /** A game of the player's has ended, and is to be counted. */
  onFinish(game: Game): void;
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

  addSeat(game: string, { seat, token }: SeatKey): void {
    const added = { server: this.server, game, seat, token, names: [], time: this.api.now() };
    this.stored.update((stored) => withSeat(stored, added));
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
    const connection = new GameConnection(id, api, systemClock, { onChange, onFailure });
    const sender = new ActionSender(connection, api, systemClock, { onChange, onRefusal: listeners.onRefusal });
    const game = { id, connection, sender };
    this.followed.set(id, game);
    return game;
  }

  /** Follows the open game at this pace, and the player's other games slowly. */
  setPaces(open: FollowedGame | undefined, pace: Pace): void {
    const paceOf = (id: string): Pace => {
      if (id === open?.id || pace === 'stopped') return pace;
      const seat = this.seatIn(id);
      if (!seat?.finished) return seat ? 'background' : 'stopped';
      return seat.rematched || this.api.now() - seat.time > REMATCH_WINDOW_MS ? 'stopped' : 'finished';
    };
    for (const { game } of this.seats) this.follow(game);
    for (const { id, connection, sender } of this.followed.values()) {
      connection.setPace(paceOf(id));
      if (pace === 'stopped') sender.cancel();
    }
  }

  #store({ id, connection }: FollowedGame): void {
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
    if (finished && !seat.finished) {
      const wasPlayedFor = events.some((event) => isMove(event) && event.auto && event.seat === seat.seat);
      this.listeners.onFinish({
        engine,
        id: statisticsId(id, seat),
        practice: false,
        online: { player, wasPlayedFor },
      });
    }
    if (rematch && !seat.rematched && !this.seatIn(rematch)) this.addSeat(rematch, { ...seat, seat: player });
    const others = (engine ? log.playingSeats : log.presentSeats).filter((other) => other !== seat.seat);
    // Another tab may know more of the game than this one does yet.
    const time = events.at(-1)!.at;
    if (seat.names.length && time < seat.time) return;
    const names = others.map((other) => log.seats[other].name);
    const updated = { ...seat, names, time, ...(finished && { finished }), ...(rematch && { rematched: true }) };
    this.stored.update((stored) => withSeat(stored, updated));
  }
}
