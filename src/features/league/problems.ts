import type { Account } from '../../account/account.js';
import type { MessageKey } from '../../i18n/types.js';
import type { ServerError } from '../../online/server-api.js';

const MESSAGES = new Map<string, MessageKey>([
  ['league-closed', 'league:closed'],
  ['league-full', 'league:full'],
  ['removed', 'league:removed'],
  ['not-member', 'league:notMember'],
  ['unknown-league', 'league:unknown'],
  ['too-many-leagues', 'league:tooMany'],
  ['too-late', 'league:tooLate'],
  ['unknown-game', 'online:gone'],
  ['bad-answer', 'online:broken'],
  ['rate-limited', 'online:rateLimited'],
  ['members-only', 'online:membersOnly'],
  ['expired-token', 'online:loginExpired'],
]);

/** What to tell the player about a request that has failed. */
export function problemKey({ code, isTemporary }: ServerError, { isMember }: Account): MessageKey {
  if (code === 'bad-token') return isMember ? 'online:membersOnly' : 'online:signedOut';
  return MESSAGES.get(code) ?? (isTemporary ? 'online:unreachable' : 'online:refused');
}
