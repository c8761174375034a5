import type { GameState } from '../../engine/types.js';
import type { Me } from '../../online/player-protocol.js';
import type { Game } from '../../storage/game.js';

/** A turn of the player's. */
export interface Turn {
  readonly game: string;
  readonly state: GameState;
  /** The server's latest answer about the player when the turn came. */
  readonly me?: Me;
}

/** Above 0 if a game has passed this turn, and below 0 if it is yet to reach it. */
const compare = (round: number, player: number, { state }: Turn): number =>
  round - state.round || player - state.player;

/**
 * Whether a turn has stopped waiting, by the game on the screen or by the player's list. Either may be older than the
 * word of the turn, so it isn't enough that they have somebody else in turn.
 */
export function hasGoneBy(turn: Turn, { online, engine }: Game, me?: Me): boolean {
  const isOnScreen = online?.id === turn.game;
  const { status, round, player } = engine.state;
  if (isOnScreen && (status === 'over' || compare(round, player, turn) > 0)) return true;

  const listed = me?.games.find(({ game }) => game === turn.game);
  if (!listed) return !isOnScreen && me !== turn.me;
  if (listed.status !== 'playing') return listed.status !== 'lobby';
  const playerInTurn = listed.seats.findIndex(({ seat }) => seat === listed.seatInTurn);
  const lead = compare(listed.round!, playerInTurn, turn);
  return lead > 0 || (lead === 0 && !listed.isWaiting);
}
