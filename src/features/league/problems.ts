import type { Account } from '../../account/account.js';
import { messageFor } from '../../account/refusals.js';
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
  ['bad-answer', 'online:broken'],
  ['bad-token', 'online:signedOut'],
]);

/** What to tell the player about a request that has failed. */
export function problemKey({ code, isTemporary }: ServerError, account: Account): MessageKey {
  return messageFor(code, account, MESSAGES) ?? (isTemporary ? 'online:unreachable' : 'online:refused');
}
