// Online play in words.
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { GameConnection } from '../../online/game-connection.js';
import type { GameLog } from '../../online/game-log.js';
import type { OnlineEvent } from '../../online/protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { roundWords, type Line } from '../message/sentences.js';

export const seatName = (t: Translator, log: GameLog, seat: number): string => t.isolate(log.seats[seat].name);

const otherNames = (t: Translator, { names }: StoredSeat): string => t.list(names.map((name) => t.isolate(name)));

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
  if (seats[seat]?.away) return t.text('online:youLeft');
  if (!engine || seatInTurn === undefined) return t.text('online:notStarted');
  const turn =
    seatInTurn === seat ? t.text('yourTurn') : t.text('turn', { name: seatName(t, connection.log, seatInTurn) });
  return `${turn} · ${roundWords(t, engine.rules, engine.state)}`;
}

/** Somebody's coming or going, or their wish for a rematch. */
export function eventWords(log: GameLog, { type, seat }: OnlineEvent, ownSeat?: number): Line | undefined {
  if (seat === ownSeat) return type === 'release' ? (t) => t.text('online:playingForYou') : undefined;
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
