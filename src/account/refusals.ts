import type { MessageKey } from '../i18n/types.js';
import type { Account } from './account.js';

/** Messages by the code of the server's refusal. */
export type RefusalMessages = ReadonlyMap<string | undefined, MessageKey>;

/** What any request may be refused with. */
const COMMON: RefusalMessages = new Map([
  ['unreachable', 'online:unreachable'],
  ['unavailable', 'online:unreachable'],
  ['rate-limited', 'online:rateLimited'],
  ['unknown-game', 'online:gone'],
  ['members-only', 'online:membersOnly'],
  ['expired-token', 'online:loginExpired'],
]);

/** The message for a refusal, from a feature's own or else the common ones. A member with a bad token has to log in. */
export function messageFor(
  code: string | undefined,
  { isMember }: Account,
  own: RefusalMessages,
): MessageKey | undefined {
  return code === 'bad-token' && isMember ? 'online:membersOnly' : (own.get(code) ?? COMMON.get(code));
}
