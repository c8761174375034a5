// Which message explains what the server has refused.
import type { MessageKey } from '../../i18n/types.js';
import type { GameConnection } from '../../online/game-connection.js';
import type { ServerError } from '../../online/server-api.js';
import type { Identity } from './identity.js';

/** These say only that somebody else got there first, which the screen shows by itself. */
const OVERTAKEN = ['already-rematched', 'not-in-turn', 'too-early', 'away', 'not-away', 'not-host'];

const REFUSALS = new Map<string | undefined, MessageKey>([
  ['unreachable', 'online:unreachable'],
  ['unavailable', 'online:unreachable'],
  ['full', 'online:full'],
  ['already-started', 'online:started'],
  ['rate-limited', 'online:rateLimited'],
  ['bad-token', 'online:notYourSeat'],
  ['not-playing', 'online:notYourSeat'],
  ['unknown-game', 'online:gone'],
  ['members-only', 'online:membersOnly'],
  ['expired-token', 'online:loginExpired'],
]);

const keyFor = (code: string | undefined, { account }: Identity): MessageKey | undefined =>
  REFUSALS.get(code === 'bad-token' && account.isMember ? 'members-only' : code);

/** The message for a request that came to nothing, if it needs one. */
export function refusalKey({ code }: ServerError, identity: Identity, isSeated: boolean): MessageKey | undefined {
  if (OVERTAKEN.includes(code) || (code === 'already-started' && isSeated)) return;
  return keyFor(code, identity) ?? 'online:refused';
}

/** The message for a game that can't be shown. */
export const failureKey = ({ refusal }: GameConnection, identity: Identity): MessageKey =>
  keyFor(refusal, identity) ?? 'online:broken';
