import type { MessageKey } from '../../i18n/types.js';
import type { ServerError } from '../../online/server-api.js';

/** What to tell the player about a request that has failed. */
export function problemKey({ code, isTemporary }: ServerError): MessageKey {
  if (code === 'bad-code') return 'devices:badCode';
  if (code === 'bad-token') return 'devices:signedOut';
  if (code === 'too-many-devices') return 'devices:tooMany';
  if (code === 'rate-limited') return 'online:rateLimited';
  return isTemporary ? 'online:unreachable' : 'online:refused';
}
