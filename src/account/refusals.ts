import type { Account } from './account.js';

/** The messages for what any request may be refused with, by the refusal's code. */
const COMMON = new Map([
  ['unreachable', 'online:unreachable'],
  ['unavailable', 'online:unreachable'],
  ['rate-limited', 'online:rateLimited'],
  ['unknown-game', 'online:gone'],
  ['members-only', 'online:membersOnly'],
  ['expired-token', 'online:loginExpired'],
] as const);

type CommonKey = NonNullable<ReturnType<typeof COMMON.get>>;

/** The message for a refusal, from a feature's own or else the common ones. A member with a bad token has to log in. */
export function messageFor<Key>(
  code: string,
  { isMember }: Account,
  own: ReadonlyMap<string, Key>,
): Key | CommonKey | undefined {
  const common: ReadonlyMap<string, CommonKey> = COMMON;
  return code === 'bad-token' && isMember ? 'online:membersOnly' : (own.get(code) ?? common.get(code));
}
