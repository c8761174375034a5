import { randomId } from '../../online/server-api.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import type { FollowedGame } from './game-list.js';

/** How a game came to be opened: by a press, by the link in the page's address, as a rematch, or because it was open last time. */
export type Arrival = 'chosen' | 'link' | 'rematch' | 'resumed';

/** The game that the player has opened, and what this screen has made of it so far. */
export interface OpenGame extends FollowedGame {
  readonly arrival: Arrival;
  readonly openedAt: number;
  /** The player's seat as it was known before the game's log came, if they had one. */
  seatOnArrival?: StoredSeat;
  /** The secret that makes a guest's second try at joining give the same seat. */
  joinId: string;
  /** How many events there were when the screen last looked. Those from before it was opened are no news. */
  heard?: number;
  wasDown?: boolean;
  /** Whether the panel has come up in place of a game that the server has yet to send. */
  isAwaited?: boolean;
  /** When the result came into view. */
  endSeenAt?: number;
  /** How soon a rematch takes the player along. Without it, only their own press does. */
  followsRematch?: 'at-once' | 'after-the-result';
  /** Whether the player has asked to leave. The game stays up until the server has agreed. */
  isLeaving?: boolean;
  /** Whether a watcher has closed the notice on how to link this device. */
  isContentToWatch?: boolean;
  /** Whether the player has been told that their invitation was declined. */
  hasHeardDecline?: boolean;
}

export const toOpenGame = (game: FollowedGame, arrival: Arrival, seatOnArrival?: StoredSeat): OpenGame => ({
  ...game,
  arrival,
  openedAt: Date.now(),
  seatOnArrival,
  joinId: randomId(),
});

export const isDown = ({ connection, sender }: FollowedGame): boolean =>
  connection.status === 'down' || sender.isRetrying;
