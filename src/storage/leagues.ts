// What a tag remembers about its player's leagues. The leagues and the tries themselves are on the server.
import { isId } from '../online/protocol.js';
import { boolean, check, formatNumber, listOf, objectWith, optional, parseChecked, text } from './checks.js';
import { count, day } from './record-checks.js';
import type { Format } from './stored-value.js';

/** A try, and what the screen says about it. */
export interface StoredTry {
  readonly game: string;
  readonly league: string;
  /** The league's. */
  readonly name: string;
  readonly day: string;
}

export interface StoredLeagues {
  readonly format: 1;
  /** Marks the server and the player whom the rest is about. */
  readonly owner?: string;
  /** What the server said last. It spares somebody without a league the wait for its next answer. */
  readonly hasLeagues?: boolean;
  /** The try that was on the screen last, unless another game has come up since. */
  readonly open?: StoredTry & { readonly isOver?: boolean };
  /** The dice that the player holds in a try, after the roll that has this event number. */
  readonly holds?: readonly { readonly game: string; readonly roll: number; readonly dice: readonly number[] }[];
  /** For each league, the day up to which the statistics have its tries. */
  readonly counted?: readonly { readonly league: string; readonly day: string }[];
  /** The site's own league, if the player has left it or been removed. Daily then doesn't join it again. */
  readonly left?: string;
}

const id = check('an id', isId);

const shape = objectWith({
  format: formatNumber(1),
  owner: optional(text),
  hasLeagues: optional(boolean),
  open: optional(objectWith({ game: id, league: id, name: text, day, isOver: optional(boolean) })),
  holds: optional(listOf(objectWith({ game: id, roll: count, dice: listOf(count) }))),
  counted: optional(listOf(objectWith({ league: id, day }))),
  left: optional(id),
});

export const leaguesFormat: Format<StoredLeagues> = {
  empty: { format: 1 },
  parse: (json) => parseChecked(json, 'leagues', shape),
};
