import { randomId } from '../../online/server-api.js';
import type { FollowedGame } from './game-list.js';

/** How a game came to be opened: by a press, by the link in the page's address, or because it was open last time. */
export type Arrival = 'chosen' | 'link' | 'resumed';

/** The game that the player has opened, and what this screen has made of it so far. */
export interface OpenGame extends FollowedGame {
  readonly arrival: Arrival;
  /** The secret that makes a second try at joining give the same seat. */
  joinId: string;
  /** How many events there were when the screen last looked. Those from before it was opened are no news. */
  heard?: number;
  wasDown?: boolean;
  /** When the result came into view. */
  endSeenAt?: number;
  /** How soon a rematch takes the player along. Somebody who opens a game that has one already has come for its result. */
  followsRematch?: 'at-once' | 'after-the-result';
  /** Whether the player has asked to leave. The game stays up until the server has agreed. */
  isLeaving?: boolean;
}

export const toOpenGame = (game: FollowedGame, arrival: Arrival): OpenGame => ({
  ...game,
  arrival,
  joinId: randomId(),
});

export const isDown = ({ connection, sender }: FollowedGame): boolean =>
  connection.status === 'down' || sender.isRetrying;
