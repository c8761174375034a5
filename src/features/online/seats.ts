import type { GameLog } from '../../online/game-log.js';
import type { GameSummary, ListedGame } from '../../online/player-protocol.js';
import { withSeats, type StoredSeat } from '../../storage/online-seats.js';
import type { Identity } from './identity.js';
import type { SeatStorage } from '../../account/seat-storage.js';
import { withSummary } from './summary.js';

/** Leaves out what only a live list should say, such as who is invited. */
function summaryIn({ status, rules, pace, seats, seatInTurn, round, rounds, since, length }: ListedGame): GameSummary {
  const places = seats.map(({ seat, name, total, away, skips }) => ({ seat, name, total, away, skips }));
  return { status, rules, pace, seats: places, seatInTurn, round, rounds, since, length };
}

/**
 * The seats that this window has on one server: those with a token, and a copy of the server's list of the player's.
 * They are stored, so that they are known at once after a reload, and without a connection.
 */
export class Seats {
  /** The player's seat in the open game. Another tab may write over the stored one, which must not make this a watcher's. */
  #held?: StoredSeat;

  constructor(
    private readonly server: string,
    readonly storage: SeatStorage,
    private readonly identity: Identity,
  ) {}

  /** The oldest first. */
  get all(): StoredSeat[] {
    const { owner } = this.identity;
    return this.storage.value.seats.filter(
      (seat) => seat.server === this.server && (seat.token || seat.owner === owner),
    );
  }

  in(game: string | undefined): StoredSeat | undefined {
    const { owner, isGuest } = this.identity;
    const held = this.#held;
    const isHeld = !!held && held.game === game && held.owner === owner && !isGuest;
    return this.all.find((seat) => seat.game === game) ?? (isHeld ? held : undefined);
  }

  /** Keeps the player's seat in this game in memory too. */
  hold(game: string | undefined): void {
    const seat = this.in(game);
    this.#held = seat?.token ? undefined : seat;
  }

  /** Notes a seat that has just been taken. It replaces any other in that game. */
  add(game: string, { seat, token, playedUnder }: Pick<StoredSeat, 'seat' | 'token' | 'playedUnder'>): void {
    const added = { ...this.#blank(game, seat, token), playedUnder };
    this.#update((seats) => [...seats.filter((other) => other !== this.in(game)), added]);
  }

  /** Notes the seat in this game's rematch, if there was one in the game. */
  addRematch(log: GameLog): void {
    const seat = this.in(log.id);
    if (!seat || !log.rematch || this.in(log.rematch)) return;
    this.add(log.rematch, { ...seat, seat: log.playingSeats.indexOf(seat.seat) });
  }

  change(game: string, change: Partial<StoredSeat>): void {
    if (this.#held?.game === game) this.#held = { ...this.#held, ...change };
    this.#update((seats) => {
      const known = this.in(game);
      return seats.map((seat) => (seat === known ? { ...seat, ...change } : seat));
    });
  }

  remove(game: string): void {
    if (this.#held?.game === game) this.#held = undefined;
    this.#update((seats) => seats.filter((seat) => seat !== this.in(game)));
  }

  /** Keeps the seats of a key that has been replaced by another of the same person's. */
  handOver(from: string, owner: string): void {
    const known = this.all.map(({ game }) => game);
    const moves = (seat: StoredSeat): boolean => seat.server === this.server && seat.owner === from;
    this.#held &&= { ...this.#held, owner };
    this.#update((seats) =>
      seats.flatMap((seat) => (!moves(seat) ? seat : known.includes(seat.game) ? [] : { ...seat, owner })),
    );
  }

  /** Forgets the seats of a player who is no longer at this screen, and gives their games. */
  removeAllOf(owner: string): string[] {
    const isTheirs = (seat: StoredSeat): boolean => seat.server === this.server && seat.owner === owner;
    const games = [...this.storage.value.seats, this.#held ?? []]
      .flat()
      .filter(isTheirs)
      .map(({ game }) => game);
    this.#held = undefined;
    this.#update((seats) => seats.filter((seat) => !isTheirs(seat)));
    return games;
  }

  /** Takes up the server's list. Gives the player's stored seats that it lacks. */
  copy(games: readonly ListedGame[]): StoredSeat[] {
    this.#update((stored) => {
      const seats = [...stored];
      const own = this.all;
      for (const listed of games.toReversed()) {
        const known = own.find(({ game }) => game === listed.game);
        // It is still to be claimed, or it is a second seat in that game.
        if (known?.token) continue;
        const notes = known?.seat === listed.seat ? known : this.#blank(listed.game, listed.seat);
        seats[known ? seats.indexOf(known) : seats.length] = {
          ...notes,
          ...withSummary(listed.seat, summaryIn(listed)),
        };
      }
      return seats;
    });
    return this.all.filter(({ game, token }) => !token && !games.some((listed) => listed.game === game));
  }

  #blank(game: string, seat: number, token?: string): StoredSeat {
    const owner = token ? undefined : this.identity.owner;
    return { server: this.server, game, seat, token, owner, names: [], time: Date.now() };
  }

  #update(change: (seats: readonly StoredSeat[]) => readonly StoredSeat[]): void {
    this.storage.update((stored) => withSeats(stored, change(stored.seats)));
  }
}
