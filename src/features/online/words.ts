// Online play in words.
import { cleanName } from '../../engine/clean-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import { hasLeft, type Absence } from '../../online/absence.js';
import type { GameConnection } from '../../online/game-connection.js';
import type { GameLog } from '../../online/game-log.js';
import type { OnlineEvent, Pace } from '../../online/protocol.js';
import type { ServerError } from '../../online/server-api.js';
import { boxName } from '../../state/names.js';
import { roundWords, sentences, type Line } from '../../state/sentences.js';
import type { StoredSeat } from '../../storage/online-seats.js';

/** Older games may have names that show nothing once they are clean. */
export const plainName = (t: Translator, log: GameLog, seat: number): string =>
  cleanName(log.seats[seat].name) || t.text('player', { number: seat + 1 });

export const seatName = (t: Translator, log: GameLog, seat: number): string => t.isolate(plainName(t, log, seat));

const otherNames = (t: Translator, { names }: StoredSeat): string =>
  t.list(names.map((name) => t.isolate(cleanName(name) || '?')));

export const paceWords = (t: Translator, pace: Pace): string =>
  `${t.text(`online:${pace}`)}: ${t.text(`online:about:${pace}`)}`;

/** Who skipped or released the player, and which boxes the server wrote for them. Empty if there is nothing to tell. */
export function absenceWords(t: Translator, log: GameLog, { requests, boxes }: Absence): string {
  const who = requests.map(({ type, by }) =>
    t.text(type === 'skip' ? 'online:skippedYou' : 'online:releasedYou', { name: seatName(t, log, by) }),
  );
  const names = boxes.map((id) => boxName(t, log.rules!, id));
  return sentences(...new Set(who), names.length > 0 && t.text('online:wroteForYou', { boxes: t.list(names) }));
}

export const turnWords = (t: Translator, seat: StoredSeat): string =>
  t.text('online:yourTurnWith', { names: otherNames(t, seat) });

export const opponentWords = (t: Translator, seat: StoredSeat): string =>
  seat.names.length ? t.text('online:with', { names: otherNames(t, seat) }) : t.text('online:alone');

/** Where a game in the list stands. */
export function standingWords(t: Translator, { seat, finished }: StoredSeat, connection?: GameConnection): string {
  if (finished) return t.text('gameOver');
  if (!connection || connection.status === 'connecting') return t.text('online:checking');
  if (connection.status !== 'connected') return t.text('online:noAnswer');
  const { engine, seats, seatInTurn } = connection.log;
  if (seats[seat]?.away) return t.text(hasLeft(connection.events, seat) ? 'online:youLeft' : 'online:playingForYou');
  if (!engine || seatInTurn === undefined) return t.text('online:notStarted');
  const turn =
    seatInTurn === seat ? t.text('yourTurn') : t.text('turn', { name: seatName(t, connection.log, seatInTurn) });
  return `${turn} · ${roundWords(t, engine.rules, engine.state)}`;
}

/** Somebody else's coming or going, their being skipped, or their wish for a rematch. */
export function eventWords(log: GameLog, event: OnlineEvent, ownSeat?: number): Line | undefined {
  const { type, seat } = event;
  if (seat === ownSeat) return;
  if (type === 'skip')
    return (t) => t.text('online:skipped', { by: seatName(t, log, event.by), name: seatName(t, log, seat) });
  const keys: Partial<Record<OnlineEvent['type'], MessageKey>> = {
    join: 'online:joined',
    leave: 'online:left',
    return: 'online:returned',
    release: 'online:playingFor',
    rematch: 'online:rematchBy',
  };
  const key = keys[type];
  return key && ((t) => t.text(key, { name: seatName(t, log, seat) }));
}

/** These say only that somebody else got there first, which the screen shows by itself. */
const OVERTAKEN = ['already-rematched', 'not-in-turn', 'too-early', 'away', 'not-away'];

const REFUSALS = new Map<string, MessageKey>([
  ['unreachable', 'online:unreachable'],
  ['unavailable', 'online:unreachable'],
  ['full', 'online:full'],
  ['already-started', 'online:started'],
  ['rate-limited', 'online:rateLimited'],
  ['bad-token', 'online:notYourSeat'],
  ['unknown-game', 'online:gone'],
]);

/** The message for a request that came to nothing, if it needs one. */
export const refusalKey = ({ code }: ServerError): MessageKey | undefined =>
  OVERTAKEN.includes(code) ? undefined : (REFUSALS.get(code) ?? 'online:refused');
