// Who may start a lobby, and when one starts without a press.
import type { GameConnection } from '../../online/game-connection.js';
import { hostGoneAt } from '../../online/presence.js';
import { MIN_SEATED } from '../../online/protocol.js';
import { actOnce } from './act-once.js';
import type { Play } from './play.js';

/** The server's time is known only to a second, and a start that came too early would be refused. */
const CLOCK_MARGIN_MS = 1500;

/** How long it is until this seat may start the lobby: 0 if it may now, and `Infinity` if waiting won't help. */
export function waitToStart({ log, events, presence }: GameConnection, seat: number | undefined, now: number): number {
  if (log.engine || !log.presentSeats.some((present) => present === seat)) return Infinity;
  if (seat === log.host) return 0;
  return presence ? Math.max(0, hostGoneAt(events, log.host!, presence, now) + CLOCK_MARGIN_MS - now) : Infinity;
}

/** Starts the game of an accepted invitation for whichever of the two is here. Returns how soon to look again. */
export function startIfAgreed(play: Play): number {
  const { open, key, player } = play;
  if (!open || !key) return Infinity;
  const { connection, sender } = open;
  const { engine, presentSeats } = connection.log;
  const listed = player.listed(open.id);
  const isAlone = presentSeats.length < MIN_SEATED;
  const wait = waitToStart(connection, key.seat, player.api.now());
  const starts = !!key.startsItself && !isAlone && !wait && !sender.isSending;

  let { startsItself } = key;
  // It is tried only once, so that a refusal leaves it to the button.
  if (engine || starts) startsItself = undefined;
  else if (isAlone && listed?.seats.length === 1)
    startsItself = listed.invited.some(({ hasDeclined }) => !hasDeclined) || undefined;
  if (startsItself !== key.startsItself) player.seats.change(open.id, { startsItself });
  if (starts) play.startGame();
  return wait;
}

/** Does the same for the lobbies that are not open, as soon as the server's list says that this player may start one. */
export function startOthersIfAgreed({ open, player }: Play): void {
  const { seats, api, poller } = player;
  for (const { game, startsItself } of seats.all) {
    const listed = startsItself && game !== open?.id ? player.listed(game) : undefined;
    if (listed?.status !== 'lobby' || !listed.isWaiting) continue;
    seats.change(game, { startsItself: undefined });
    // After a failure the lobby still counts on the Online button, and has its Start.
    const refresh = (): Promise<void> => poller.refresh();
    actOnce(api, game, { type: 'start', order: 'random' }).then(refresh, refresh);
  }
}
