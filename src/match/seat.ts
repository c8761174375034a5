import type { GameState, Move } from '../engine/types.js';
import type { Cancel } from './clock.js';

/** What a seat may see and do when it is its move. */
export interface Turn {
  readonly state: GameState;
  /** How many milliseconds to wait before moving, so that people can follow. */
  readonly pause: number;
  /** Holds exactly these dice. */
  keep(held: readonly boolean[]): void;
  roll(): void;
  /** Writes a box, and rolls for the next player as a person's click would. */
  score(category: string): void;
  /** Shows a move that was made somewhere else. */
  apply(move: Move): void;
  /** Says what share of its thinking the seat has done, or `undefined` once it has finished. */
  reportProgress(progress: number | undefined): void;
}

/** Whoever makes one player's moves. */
export interface Seat {
  /** Whether the clicks and keys on this screen play for it. */
  readonly isLocal: boolean;
  /** Whether its moves come from a server. Such a game has begun before its first roll, which is that seat's to make. */
  readonly isOnline?: boolean;
  /** Whether it is waiting for that server, and can take no move meanwhile. */
  readonly isBusy?: boolean;
  /** Whether it is showing moves that were missed, which go by as hurried ones do. */
  readonly isCatchingUp?: boolean;
  /** Called for each new state in which the seat is to move and the dice are at rest. It must move later, not at once. */
  takeTurn(turn: Turn): Cancel;
  /** Called when the match stops, to let go of whatever the seat holds. */
  leave(): void;
}

/** Whether the game waits for the seat in turn. Before a local game it doesn't, since no game starts by itself. */
export const isUnderWay = ({ status, player }: GameState, seats: readonly Seat[]): boolean =>
  status === 'playing' || (status === 'ready' && !!seats[player].isOnline);

/** A person at this screen. Their moves come through the match's own methods, so there is nothing to start or stop. */
export const localSeat: Seat = {
  isLocal: true,
  takeTurn: () => () => {},
  leave() {},
};
