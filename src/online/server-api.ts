import { isRecord } from '../rules/data.js';
import type { RulesInput } from '../rules/types.js';
import { openEventStream, type StreamListeners } from './event-stream.js';
import { isId, type OnlineAction, type OnlineEvent, type Pace } from './protocol.js';

/** A request that has had no answer for this long is given up, and may be sent again. */
const TIMEOUT_MS = 10_000;

/** A refusal of the server's, with its `code`, or else `unreachable` or `bad-answer`. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** Whether the same request may well succeed later. */
    readonly isTemporary: boolean = false,
    /** How long the server has asked us to wait, in milliseconds. */
    readonly retryAfter: number = 0,
  ) {
    super(message);
  }
}

/** What lets somebody act in a game. */
export interface SeatKey {
  readonly seat: number;
  /** A player's seat has none, since their key does its work. */
  readonly token?: string;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
type Answer = Record<string, unknown>;

const authorization = (token?: string): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

export function refuseAnswer(lacking: string): never {
  throw new ServerError('bad-answer', `The server's answer lacks ${lacking}.`);
}

const seatKeyIn = ({ seat, token }: Answer): SeatKey =>
  Number.isInteger(seat) && (token === undefined || isId(token))
    ? { seat: seat as number, token }
    : refuseAnswer('a seat and its token');

/** The events themselves are checked as they are added to a log. */
const eventsIn = ({ events }: Answer): OnlineEvent[] => (Array.isArray(events) ? events : refuseAnswer('its events'));

/** The id of an action or a join, which nobody else can guess. `randomUUID` is missing on pages without HTTPS. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The requests of the protocol. Each rejects with a `ServerError`. */
export class ServerApi {
  /** How far the server's clock is ahead of this device's. */
  #clockOffset = 0;
  #expiredToken?: string;

  constructor(
    private readonly address: string,
    /** What proves who is asking, about this game or about none. It is read anew for each request. */
    private readonly tokenFor: (game?: string) => string | undefined,
  ) {}

  /** The server's time, to about a second. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Whether the server has said that the member's present token has expired. */
  get isTokenExpired(): boolean {
    return !!this.#expiredToken && this.#expiredToken === this.tokenFor();
  }

  /** A member needs no name. */
  async createGame(rules: RulesInput, pace: Pace, name?: string): Promise<SeatKey & { game: string }> {
    const answer = await this.request('POST', '/games', { rules, name, pace });
    return { ...seatKeyIn(answer), game: isId(answer.game) ? answer.game : refuseAnswer('a game') };
  }

  /** Asking again with the same key, or as a guest with the same `id`, gives the same seat. */
  async takeSeat(game: string, name: string | undefined, id: string): Promise<SeatKey> {
    return seatKeyIn(await this.request('POST', `/games/${game}/seats`, { name, id }));
  }

  async act(game: string, body: { id: string; after: number; action: OnlineAction }): Promise<OnlineEvent[]> {
    return eventsIn(await this.request('POST', `/games/${game}/actions`, body, this.tokenFor(game)));
  }

  async react(game: string, emoji: string): Promise<void> {
    await this.request('POST', `/games/${game}/reactions`, { emoji }, this.tokenFor(game));
  }

  /** Reading takes no seat, so a guest whose token is dead can still find out why. */
  async events(game: string, after: number): Promise<OnlineEvent[]> {
    return eventsIn(await this.request('GET', `/games/${game}/events?after=${after}`));
  }

  /** While it is open, the player counts as being at the table. It gives the function that closes it. */
  openStream(game: string, after: number, listeners: StreamListeners): () => void {
    const url = `${this.address}/v1/games/${game}/events?after=${after}&presence=true`;
    return openEventStream(url, authorization(this.tokenFor(game)), listeners);
  }

  /** Sends any request. The path is what follows `/v1`. */
  async request(method: Method, path: string, body?: object, token = this.tokenFor()): Promise<Answer> {
    const headers = { ...authorization(token), ...(body && { 'Content-Type': 'application/json' }) };
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(`${this.address}/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      answer = response.status === 204 ? {} : await response.json();
    } catch (error) {
      // An answer that isn't JSON is a proxy's error page or a hotel's login page, and not the server's.
      throw new ServerError('unreachable', `There is no answer from ${this.address}. ${error}`, true);
    }
    const serverTime = Date.parse(response.headers.get('Date') ?? '');
    if (serverTime) this.#clockOffset = serverTime - Date.now();
    if (response.ok) return isRecord(answer) ? answer : refuseAnswer('an object');

    const { code, message } = isRecord(answer) ? answer : ({} as Answer);
    const { status } = response;
    if (typeof code !== 'string') throw new ServerError('unreachable', `The server answered ${status}.`, true);
    const retryAfter = Number(response.headers.get('Retry-After')) * 1000 || 0;
    if (code === 'expired-token') this.#expiredToken = token;
    // The page may yet set a new token in place of one that has expired.
    const isTemporary = status >= 500 || status === 429 || code === 'expired-token';
    throw new ServerError(code, String(message), isTemporary, retryAfter);
  }
}
