// Who may start a lobby, and when one starts without a press.
import type { GameConnection } from '../../online/game-connection.js';
import { hostGoneAt } from '../../online/presence.js';
import { MIN_SEATED } from '../../online/protocol.js';
import type { OnlinePlay } from './online-play.js';

/** The server's time is known only to a second, and a start that came too early would be refused. */
const CLOCK_MARGIN_MS = 1500;

/** How long it is until this seat may start the lobby: 0 if it may now, and `Infinity` if waiting won't help. */
export function waitToStart({ log, events, presence }: GameConnection, seat: number | undefined, now: number): number {
  if (log.engine || !log.presentSeats.some((present) => present === seat)) return Infinity;
  if (seat === log.host) return 0;
  return presence ? Math.max(0, hostGoneAt(events, log.host!, presence, now) + CLOCK_MARGIN_MS - now) : Infinity;
}

/** Starts the game of an accepted invitation for whichever of the two is here. Returns how soon to look again. */
export function startIfAgreed(play: OnlinePlay): number {
  const { open, key, player, invited } = play;
  if (!open || !key) return Infinity;
  const { connection, sender } = open;
  const wait = waitToStart(connection, key.seat, player.api.now());
  if (!key.startsItself) return wait;
  if (connection.log.engine || invited.some(({ hasDeclined }) => hasDeclined)) {
    player.seats.change(open.id, { startsItself: undefined });
  } else if (!wait && connection.log.presentSeats.length >= MIN_SEATED && !sender.isSending) {
    // Only once, so that a refusal leaves it to the button.
    player.seats.change(open.id, { startsItself: undefined });
    play.startGame();
  }
  return wait;
}
