// Which message explains what the server has refused.
import { messageFor } from '../../account/refusals.js';
import type { MessageKey } from '../../i18n/types.js';
import type { GameConnection } from '../../online/game-connection.js';
import type { ServerError } from '../../online/server-api.js';
import type { Identity } from './identity.js';

/** These say only that somebody else got there first, which the screen shows by itself. */
const OVERTAKEN = ['already-rematched', 'not-in-turn', 'too-early', 'away', 'not-away', 'not-host'];

const MESSAGES = new Map<string, MessageKey>([
  ['full', 'online:full'],
  ['already-started', 'online:started'],
  ['bad-token', 'online:notYourSeat'],
  ['not-playing', 'online:notYourSeat'],
]);

/** The message for a request that came to nothing, if it needs one. */
export function refusalKey({ code }: ServerError, identity: Identity, isSeated: boolean): MessageKey | undefined {
  if (OVERTAKEN.includes(code) || (code === 'already-started' && isSeated)) return;
  return messageFor(code, identity.account, MESSAGES) ?? 'online:refused';
}

/** The message for a game that can't be shown. */
export const failureKey = ({ refusal = 'bad-answer' }: GameConnection, identity: Identity): MessageKey =>
  messageFor(refusal, identity.account, MESSAGES) ?? 'online:broken';
