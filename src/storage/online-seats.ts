// A player's seats in online games. The games themselves are on the server.
import type { GameSummary } from '../online/player-protocol.js';
import { isId } from '../online/protocol.js';
import { boolean, check, choice, formatNumber, listOf, objectWith, optional, parseChecked, text } from './checks.js';
import { count, number, time } from './record-checks.js';
import type { Format } from './stored-value.js';

/** A seat, and the little that is needed in order to list its game before the server has answered. */
export interface StoredSeat {
  /** The token is only ever sent to this address. */
  readonly server: string;
  readonly game: string;
  readonly seat: number;
  /** A guest's. A player's seat has none. */
  readonly token?: string;
  /** Stands for the key or the member whose seat it is, since several people may use one browser. A guest's has none. */
  readonly owner?: string;
  /** Whether the server has refused to make this guest's seat the player's. */
  readonly isUnclaimable?: boolean;
  /** Where the game stood when this browser last heard of it. */
  readonly summary?: GameSummary;
  /** Whether the player is away by their own choice. */
  readonly hasLeft?: boolean;
  /** Whether the game is an invitation to one person, so that it starts as soon as both are seated. */
  readonly startsItself?: boolean;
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
  /** Marks a copy that one window keeps because `localStorage` is full. Any other such copy is a guest's. */
  readonly isOverflow?: boolean;
  readonly seats: readonly StoredSeat[];
}

const id = check('an id', isId);

const summary = objectWith({
  status: choice(['lobby', 'playing', 'over', 'expired']),
  rules: text,
  pace: text,
  seats: listOf(objectWith({ seat: count, name: text, total: number, away: boolean, skips: count })),
  seatInTurn: optional(count),
  round: optional(count),
  rounds: count,
  since: time,
  length: count,
});

const shape = objectWith({
  format: formatNumber(1),
  name: optional(text),
  open: optional(id),
  isOverflow: optional(boolean),
  seats: listOf(
    objectWith({
      server: text,
      game: id,
      seat: count,
      token: optional(id),
      owner: optional(text),
      isUnclaimable: optional(boolean),
      summary: optional(summary),
      hasLeft: optional(boolean),
      startsItself: optional(boolean),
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

/** A guest keeps only this many finished games. For a player, the server decides. */
const MAX_FINISHED = 5;

/** Replaces the stored seats. It returns the same object if that changes nothing. */
export function withSeats(stored: OnlineSeats, all: readonly StoredSeat[]): OnlineSeats {
  const finished = all.filter((seat) => seat.token && seat.finished).sort((a, b) => b.time - a.time);
  const dropped = finished.slice(MAX_FINISHED).filter(({ game }) => game !== stored.open);
  const seats = all.filter((seat) => !dropped.includes(seat));
  return JSON.stringify(seats) === JSON.stringify(stored.seats) ? stored : { ...stored, seats };
}
