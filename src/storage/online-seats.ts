// A player's seats in online games. The games themselves are on the server.
import { isId } from '../online/protocol.js';
import { boolean, check, formatNumber, listOf, objectWith, optional, parseChecked, text } from './checks.js';
import { count, time } from './record-checks.js';
import type { Format } from './stored-value.js';

/** A seat, and the little that is needed in order to list its game before the server has answered. */
export interface StoredSeat {
  /** The token is only ever sent to this address. */
  readonly server: string;
  readonly game: string;
  readonly seat: number;
  /** A guest's. A player's seat has none. */
  readonly token?: string;
  /** The other players. */
  readonly names: readonly string[];
  /** When the game's latest known event happened. */
  readonly time: number;
  /** Whether the game is over and has been counted in the statistics. */
  readonly finished?: boolean;
  /** Whether its rematch is known, and the seat in that has been stored if the player takes part. */
  readonly rematched?: boolean;
  /** The default key of the tag that showed the game last, whose statistics are to count it. */
  readonly playedUnder?: string;
  /** The dice that the player holds, after the roll that has this event number. */
  readonly holds?: { readonly roll: number; readonly dice: readonly number[] };
  /** The number of the event up to which the player has read what the server did for them. */
  readonly told?: number;
  /** Whether somebody has skipped or released the player since then. */
  readonly untold?: boolean;
}

export interface OnlineSeats {
  readonly format: 1;
  /** The name that the player gave last, before the settings kept one. */
  readonly name?: string;
  /** The game that comes up in a new tab. */
  readonly open?: string;
  readonly seats: readonly StoredSeat[];
}

const id = check('an id', isId);

const shape = objectWith({
  format: formatNumber(1),
  name: optional(text),
  open: optional(id),
  seats: listOf(
    objectWith({
      server: text,
      game: id,
      seat: count,
      token: optional(id),
      names: listOf(text),
      time,
      finished: optional(boolean),
      rematched: optional(boolean),
      playedUnder: optional(text),
      holds: optional(objectWith({ roll: count, dice: listOf(count) })),
      told: optional(count),
      untold: optional(boolean),
    }),
  ),
});

export const onlineSeatsFormat: Format<OnlineSeats> = {
  empty: { format: 1, seats: [] },
  parse: (json) => parseChecked(json, 'online', shape),
};

/** Only this many finished games stay in the list. A seat in a game that is still going on is never dropped. */
const MAX_FINISHED = 5;

export const findSeat = ({ seats }: OnlineSeats, server: string, game: string): StoredSeat | undefined =>
  seats.find((seat) => seat.server === server && seat.game === game);

export const withoutSeat = (stored: OnlineSeats, { server, game }: StoredSeat): OnlineSeats => ({
  ...stored,
  seats: stored.seats.filter((seat) => seat !== findSeat(stored, server, game)),
});

/** Adds a seat, or replaces the one in the same game. It returns the same object if that changes nothing. */
export function withSeat(stored: OnlineSeats, seat: StoredSeat): OnlineSeats {
  if (JSON.stringify(findSeat(stored, seat.server, seat.game)) === JSON.stringify(seat)) return stored;
  const known = findSeat(stored, seat.server, seat.game);
  const seats = known ? stored.seats.with(stored.seats.indexOf(known), seat) : [...stored.seats, seat];
  const finished = seats.filter((other) => other.finished && other !== seat).sort((a, b) => b.time - a.time);
  const dropped = finished.slice(MAX_FINISHED - (seat.finished ? 1 : 0));
  return { ...stored, seats: seats.filter((other) => !dropped.includes(other)) };
}
