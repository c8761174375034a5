import { isRecord } from '../rules/data.js';
import type { RulesInput } from '../rules/types.js';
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
  readonly token: string;
}

type Answer = Record<string, unknown>;

function refuseAnswer(lacking: string): never {
  throw new ServerError('bad-answer', `The server's answer lacks ${lacking}.`);
}

const seatKeyIn = ({ seat, token }: Answer): SeatKey =>
  Number.isInteger(seat) && isId(token) ? { seat: seat as number, token } : refuseAnswer('a seat and its token');

/** The events themselves are checked as they are added to a log. */
const eventsIn = ({ events }: Answer): OnlineEvent[] => (Array.isArray(events) ? events : refuseAnswer('its events'));

/** The id of an action or a join, which nobody else can guess. `randomUUID` is missing on pages without HTTPS. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The requests of the protocol. Each rejects with a `ServerError`. */
export class ServerApi {
  /** How far the server's clock is ahead of this device's. */
  #clockOffset = 0;

  constructor(private readonly address: string) {}

  /** The server's time, to about a second. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  async createGame(rules: RulesInput, pace: Pace, name: string): Promise<SeatKey & { game: string }> {
    // The default is left out, since a server that is yet to be upgraded refuses a field that it doesn't know.
    const answer = await this.#request('', { rules, name, ...(pace !== 'slow' && { pace }) });
    return { ...seatKeyIn(answer), game: isId(answer.game) ? answer.game : refuseAnswer('a game') };
  }

  /** Asking again with the same `id` gives the same seat. */
  async takeSeat(game: string, name: string, id: string): Promise<SeatKey> {
    return seatKeyIn(await this.#request(`/${game}/seats`, { name, id }));
  }

  async act(
    game: string,
    token: string,
    body: { id: string; after: number; action: OnlineAction },
  ): Promise<OnlineEvent[]> {
    return eventsIn(await this.#request(`/${game}/actions`, body, { Authorization: `Bearer ${token}` }));
  }

  async events(game: string, after: number): Promise<OnlineEvent[]> {
    return eventsIn(await this.#request(`/${game}/events?after=${after}`));
  }

  openStream(game: string, after: number): EventSource {
    return new EventSource(this.#url(`/${game}/events?after=${after}`));
  }

  #url(path: string): string {
    return `${this.address}/v1/games${path}`;
  }

  async #request(path: string, body?: object, headers?: Record<string, string>): Promise<Answer> {
    const post = body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(this.#url(path), { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
      answer = await response.json();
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
    throw new ServerError(code, String(message), status >= 500 || status === 429, retryAfter);
  }
}
