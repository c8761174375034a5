// What the open game does by itself as time passes. Each function returns how soon it should be called again.
import { isInView } from '../../account/waking.js';
import type { Play } from './play.js';

/** How long a result is in view before somebody else's rematch takes its place. */
const RESULT_SHOWN_MS = 8000;

/** How long the server may take to send a game, before the player's own stops standing in for it. */
const ARRIVES_WITHIN_MS = 1500;

/** While the server doesn't answer, the player's own game must not pass for the one that they have come for. */
export function watchForArrival({ open, display }: Play): number {
  if (!open || open.isAwaited || open.connection.log.length || open.connection.hasFailed) return Infinity;
  const wait = open.connection.status === 'down' ? 0 : open.openedAt + ARRIVES_WITHIN_MS - Date.now();
  if (wait > 0) return wait;
  open.isAwaited = true;
  if (open.arrival !== 'resumed' || !display.isPanelOpen) display.showLobby();
  return Infinity;
}

/** Takes the player on to a rematch. Somebody who is reading the review comes along when they close it. */
export function followRematch(play: Play): number {
  const { open, openTable: table, player } = play;
  if (!open || table?.engine.state.status !== 'over' || !isInView()) return Infinity;
  if (!open.endSeenAt) {
    open.endSeenAt = Date.now();
    // The record between the players has changed.
    void player.poller.refresh();
  }
  if (!table.log.rematch || !open.followsRematch || play.display.isPanelOpen) return Infinity;
  const wait = open.followsRematch === 'at-once' ? 0 : open.endSeenAt + RESULT_SHOWN_MS - Date.now();
  if (wait > 0) return wait;
  player.seats.addRematch(table.log);
  play.openGame(table.log.rematch, 'rematch');
  return Infinity;
}
