import { DAY_MS } from '../../engine/seed.js';
import { systemClock } from '../../match/clock.js';
import { absenceOf, hasLeft, hasPlayed } from '../../online/absence.js';
import { ActionSender } from '../../online/action-sender.js';
import { GameConnection, type Attention } from '../../online/game-connection.js';
import type { ListedGame } from '../../online/player-protocol.js';
import type { Reaction } from '../../online/presence.js';
import type { ServerApi, ServerError } from '../../online/server-api.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import type { Claims } from './claims.js';
import type { Seats } from './seats.js';
import { isOwnTurn, ownPlace, summaryOf, withSummary } from './summary.js';

/** For this long after its end, a guest's game is still asked about now and then, in case somebody wants a rematch. */
const REMATCH_WINDOW_MS = 7 * DAY_MS;

/** A game whose log this page keeps. */
export interface FollowedGame {
  readonly id: string;
  readonly connection: GameConnection;
  readonly sender: ActionSender;
}

export interface ListListeners {
  onChange(): void;
  onFailure(game: FollowedGame, message: string): void;
  onRefusal(error: ServerError): void;
  onReaction(game: string, reaction: Reaction): void;
  /** A game of the player's has ended, and is to be counted. */
  onFinish(connection: GameConnection, seat: StoredSeat): void;
  /** The host has removed the player from a lobby. */
  onRemoval(connection: GameConnection, by: number): void;
}

/** Whether the list's row is not enough: `yahtzee-turn` has the game's state, and a count or a report needs its moves. */
function needsLog(seat: StoredSeat): boolean {
  const { summary, finished, untold, told = 0 } = seat;
  if (summary?.status === 'over') return !finished || !!untold;
  if (summary?.status !== 'playing') return false;
  return isOwnTurn(seat) || !!untold || (!!ownPlace(seat)?.skips && summary.length > told);
}

/** Fetches the logs of the player's games as they are needed, and keeps the stored seats up to date with them. */
export class GameList {
  readonly followed = new Map<string, FollowedGame>();
  /** Lobbies that have gone from the server's list. Their logs say whether the player has been removed. */
  readonly #missing = new Set<string>();

  constructor(
    private readonly seats: Seats,
    private readonly claims: Claims,
    private readonly api: ServerApi,
    private readonly listeners: ListListeners,
  ) {}

  /** Takes up the server's list. An open game's seat may be newer than the list, so it stays. */
  take(games: readonly ListedGame[], openGame?: string): void {
    const { seats } = this;
    for (const { game, summary } of seats.copy(games)) {
      if (game === openGame || game === seats.storage.value.open) continue;
      if (summary?.status === 'lobby') this.#missing.add(game);
      else seats.remove(game);
    }
    for (const { game } of games) this.#missing.delete(game);
    for (const { game, length, status } of games) {
      const connection = this.followed.get(game)?.connection;
      // A log that has come in while the list was on its way knows better.
      if (connection && connection.log.length > length && status !== 'expired') this.#store(connection);
    }
  }

  follow(id: string): FollowedGame {
    const known = this.followed.get(id);
    if (known) return known;
    const { api, listeners } = this;
    const connection: GameConnection = new GameConnection(id, api, systemClock, {
      onChange: () => {
        this.#store(connection);
        listeners.onChange();
      },
      onFailure: (message) => listeners.onFailure(game, message),
      onReaction: (reaction) => listeners.onReaction(id, reaction),
    });
    const game = { id, connection, sender: new ActionSender(connection, api, systemClock, listeners) };
    this.followed.set(id, game);
    return game;
  }

  /** Follows the open game this closely, and the other games only as far as they need it. */
  setAttention(open: FollowedGame | undefined, attention: Attention): void {
    const others = new Map(this.seats.all.map((seat) => [seat.game, this.#attentionTo(seat)]));
    for (const [game, wanted] of others) if (wanted !== 'stopped') this.follow(game);
    for (const { id, connection, sender } of this.followed.values()) {
      connection.setAttention(id === open?.id || attention === 'stopped' ? attention : (others.get(id) ?? 'stopped'));
      if (attention === 'stopped') sender.cancel();
    }
  }

  /** Drops every wait, and tries again what the server has refused to somebody with other credentials. */
  reconnect(hasNewToken: boolean): void {
    for (const { connection, sender } of this.followed.values()) {
      if (hasNewToken && connection.status === 'broken' && connection.refusal) connection.startOver();
      else connection.reconnect();
      sender.retryNow();
    }
  }

  /** Whether this page has less of a game's log than its row tells of. */
  isBehind({ game, summary }: StoredSeat): boolean {
    return (this.followed.get(game)?.connection.log.length ?? 0) < (summary?.length ?? 1);
  }

  #attentionTo(seat: StoredSeat): Attention {
    if (!seat.token) {
      return this.#missing.has(seat.game) || (needsLog(seat) && this.isBehind(seat)) ? 'background' : 'stopped';
    }
    // A seat with a token is on no list, so its game has to be polled.
    if (!seat.finished) return 'background';
    const isSettled = seat.rematched || this.api.now() - seat.time > REMATCH_WINDOW_MS;
    return isSettled && seat.summary && !seat.untold && !this.claims.isDue(seat) ? 'stopped' : 'finished';
  }

  #store(connection: GameConnection): void {
    const { seats } = this;
    const { game, log, events, status } = connection;
    seats.storage.refresh();
    const seat = seats.in(game);
    if (!seat || (status !== 'connected' && status !== 'gone')) return;
    const isMissing = this.#missing.delete(game);
    if (status === 'gone') {
      if (isMissing || (seat.token && seat.finished)) seats.remove(game);
      // Its result has outlived its log, so there is nothing left to count or to report.
      else if (seat.summary?.status === 'over') seats.change(game, { finished: true, untold: undefined });
      return;
    }
    // The seat is newer than this copy of the log.
    if (!log.seats[seat.seat] && !isMissing) return;
    const removal = events.find((event) => event.type === 'remove' && event.seat === seat.seat);
    // A guest who has left a lobby can return until the others have started, or left too.
    const isOut = log.engine ? !log.playingSeats.includes(seat.seat) : seat.token && !log.presentSeats.length;
    if (removal || isOut || isMissing) seats.remove(game);
    else this.#noteProgress(connection, seat);
    if (removal?.type === 'remove') this.listeners.onRemoval(connection, removal.by);
  }

  #noteProgress(connection: GameConnection, seat: StoredSeat): void {
    const { seats } = this;
    const { game, log, events } = connection;
    const summary = summaryOf(log);
    const finished = summary.status === 'over' || seat.finished;
    // A game in which the player wrote no box is the server's work, and they may never have seen it.
    if (finished && !seat.finished && hasPlayed(events, seat.seat)) this.listeners.onFinish(connection, seat);
    // Somebody who is away gets their seat in the rematch only if they go to it.
    if (seat.token && !seat.rematched && !log.seats[seat.seat].away) seats.addRematch(log);
    seats.change(game, {
      // The list, or another tab, may know more of the game than this log does yet.
      ...(log.length > (seat.summary?.length ?? 0) && withSummary(seat.seat, summary)),
      untold: absenceOf(events, seat.seat, seat.told).requests.length > 0 || undefined,
      hasLeft: hasLeft(events, seat.seat) || undefined,
      finished,
      rematched: !!log.rematch || seat.rematched,
    });
    void this.claims.claim(connection, !!seat.finished);
  }
}
