import { YahtzeeError } from '../../src/engine/index.js';
import { LogError } from '../../src/online/protocol.js';

/** The server's own reasons to refuse a request. The log and the engine have more. */
const STATUSES = {
  'bad-request': 400,
  'bad-token': 401,
  'expired-token': 401,
  'members-only': 401,
  'bad-code': 401,
  'is-member': 403,
  'not-an-opponent': 403,
  'not-member': 403,
  'not-owner': 403,
  removed: 403,
  'league-closed': 403,
  'play-first': 403,
  'unknown-game': 404,
  'unknown-league': 404,
  'not-found': 404,
  stale: 409,
  full: 409,
  'too-many-leaves': 409,
  'too-many-renames': 409,
  'too-many-devices': 409,
  'seat-taken': 409,
  'too-many-leagues': 409,
  'league-full': 409,
  'too-late': 409,
  'too-large': 413,
  'bad-time-zone': 422,
  'bad-day': 422,
  'bad-subscription': 422,
  'bad-url': 422,
  'rate-limited': 429,
  unavailable: 503,
};

/** The log's other reasons are all conflicts with the state of the game. */
const LOG_STATUSES: Partial<Record<LogError['code'], number>> = {
  'not-your-turn': 403,
  'not-host': 403,
  'not-playing': 403,
  'bad-name': 422,
};

/** Thrown for a request that the server won't or can't carry out. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** In seconds. */
  readonly retryAfter?: number;

  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
    options?: { retryAfter?: number; cause?: unknown },
  ) {
    super(message, options);
    this.retryAfter = options?.retryAfter;
  }
}

export const unknownGame = (): Refusal =>
  new Refusal('unknown-game', 'There is no such game. The link may be incomplete, or the game may have expired.');

export const unavailable = (cause: unknown): Refusal =>
  new Refusal('unavailable', 'The server cannot use its database just now. Try again.', { retryAfter: 1, cause });

/** The HTTP status of a refusal from the server, the log or the engine. Any other error has none. */
export function statusOf(error: unknown): number | undefined {
  if (error instanceof Refusal) return STATUSES[error.code];
  if (error instanceof LogError) return LOG_STATUSES[error.code] ?? 409;
  if (error instanceof YahtzeeError) return 422;
}
