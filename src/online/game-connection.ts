import type { Cancel, Clock } from '../match/clock.js';
import { backoff } from './backoff.js';
import { GameLog } from './game-log.js';
import type { Presence, Reaction } from './presence.js';
import type { OnlineEvent } from './protocol.js';
import type { ServerApi, ServerError } from './server-api.js';

/**
 * How closely a game is followed. Only a game in view holds a stream, because over HTTP/1.1 all of a browser's tabs
 * share six connections to a server.
 */
export type Attention = 'stream' | 'hidden' | 'background' | 'finished' | 'stopped';

/** `gone` is a game that the server doesn't have, and `broken` one whose log doesn't replay. Neither is asked for again. */
export type ConnectionStatus = 'connecting' | 'connected' | 'down' | 'gone' | 'broken';

/** Milliseconds between two requests for news. A stream is checked too, since it can die without a sign. */
const POLL_MS = { stream: 45_000, hidden: 15_000, background: 30_000, finished: 120_000 };
/** Until a stream has delivered something, it may be stuck behind a proxy that buffers, and requests do its work. */
const STAND_IN_POLL_MS = 2000;

export interface ConnectionListeners {
  /** The log has grown, or the status has changed. */
  onChange(): void;
  onFailure(message: string): void;
  onReaction?(reaction: Reaction): void;
}

/** Keeps one game's log in step with the server's, whatever happens to the network. */
export class GameConnection {
  status: ConnectionStatus = 'connecting';
  log: GameLog;
  /** The events that `log` has accepted. */
  events: OnlineEvent[] = [];
  /** Who is at the table. It is known only while a stream works. */
  presence?: Presence;
  /** The code with which the server has refused to send the game, if that is why it has failed. */
  refusal?: string;
  #attention: Attention = 'stopped';
  /** Present while a stream is open. */
  #endStream?: Cancel;
  /** Whether that stream has delivered an event. Its opening proves nothing, since a proxy may pass only the headers. */
  #streamWorks = false;
  /** Whether a stream has fallen silent after its first event, so that it takes a new event to prove the next one. */
  #hasStalled = false;
  #cancelTimer?: Cancel;
  /** Requests and streams that have failed since a stream or a poll last proved itself. */
  #failures = 0;
  /** Counts the requests for news, so that only the latest one decides what happens next. */
  #attempt = 0;

  constructor(
    readonly game: string,
    private readonly api: ServerApi,
    private readonly clock: Clock,
    private readonly listeners: ConnectionListeners,
  ) {
    this.log = new GameLog(game);
  }

  get hasFailed(): boolean {
    return this.status === 'gone' || this.status === 'broken';
  }

  setAttention(attention: Attention): void {
    if (attention === this.#attention) return;
    this.#attention = attention;
    this.reconnect();
  }

  /** Drops the stream and any wait, and asks for news now. */
  reconnect(): void {
    this.#halt();
    this.#failures = 0;
    void this.catchUp();
  }

  /** Reads the game again from its first event. */
  startOver(): void {
    this.log = new GameLog(this.game);
    this.events = [];
    this.status = 'connecting';
    this.refusal = undefined;
    this.reconnect();
    this.listeners.onChange();
  }

  /** Asks for the events that the log lacks, and plans the next request. */
  async catchUp(): Promise<void> {
    if (this.#attention === 'stopped' || this.hasFailed) return;
    this.#cancelTimer?.();
    const attempt = ++this.#attempt;
    let events: OnlineEvent[];
    try {
      events = await this.api.events(this.game, this.log.length);
    } catch (error) {
      if (attempt === this.#attempt) this.#requestFailed(error as ServerError);
      return;
    }
    if (attempt !== this.#attempt) return;
    if (!this.log.length && !events.length) return this.#fail('broken', 'The server has sent a game with no events.');
    // A stream that has let a request overtake it may be dead.
    if (this.#endStream && events.some((event) => event?.n > this.log.length)) {
      this.#hasStalled ||= this.#streamWorks;
      this.#closeStream();
    } else if (this.#endStream || this.#attention !== 'stream') this.#failures = 0;
    this.receive(events);
    // A listener may have changed the attention.
    if (attempt !== this.#attempt) return;
    if (this.#attention === 'stream' && !this.#endStream) this.#openStream();
    this.#pollLater();
  }

  /** Takes events from a request, a stream or an action's answer. These overlap, so known ones are passed over. */
  receive(events: readonly OnlineEvent[]): void {
    if (this.hasFailed) return;
    try {
      for (const event of events) {
        if (Number.isInteger(event?.n) && event.n <= this.log.length) continue;
        this.log.add(event);
        this.events.push(event);
      }
    } catch (error) {
      return this.#refuseEvent(error);
    }
    this.status = 'connected';
    this.listeners.onChange();
  }

  #openStream(): void {
    const known = this.log.length;
    // It begins with an event that we have, so that a stream that works shows it at once.
    this.#endStream = this.api.openStream(this.game, known - 1, {
      onEnd: () => this.#retryIn(Math.min(backoff(++this.#failures), STAND_IN_POLL_MS)),
      onMessage: (data, type) => {
        let message;
        try {
          message = JSON.parse(data);
        } catch (error) {
          return this.#refuseEvent(error);
        }
        if (!type) this.#receiveStreamed(message, known);
        else if (type === 'reaction') this.listeners.onReaction?.(message);
        else if (type === 'presence') {
          this.presence = message;
          this.listeners.onChange();
        }
      },
    });
  }

  /** `known` is how long the log was when the stream was opened. */
  #receiveStreamed(event: OnlineEvent, known: number): void {
    if (event?.n > known) this.#failures = 0;
    if (!this.#streamWorks && (event?.n > known || !this.#hasStalled)) {
      this.#streamWorks = true;
      this.#pollLater();
    }
    this.receive([event]);
  }

  #requestFailed({ code, message, isTemporary, retryAfter }: ServerError): void {
    // The server's log is shorter than ours, so its database has been restored from a backup.
    if (code === 'stale' && this.log.length) return this.startOver();
    if (!isTemporary) {
      this.refusal = code;
      return this.#fail(code === 'unknown-game' ? 'gone' : 'broken', message);
    }
    const isOpen = this.#attention === 'stream' || this.#attention === 'hidden';
    this.#retryIn(Math.max(backoff(++this.#failures), retryAfter, isOpen ? 0 : POLL_MS.background));
    this.status = 'down';
    this.listeners.onChange();
  }

  #retryIn(milliseconds: number): void {
    this.#halt();
    this.#cancelTimer = this.clock.after(milliseconds, () => void this.catchUp());
  }

  #pollLater(): void {
    this.#cancelTimer?.();
    if (this.#attention === 'stopped') return;
    const wait = this.#attention === 'stream' && !this.#streamWorks ? STAND_IN_POLL_MS : POLL_MS[this.#attention];
    this.#cancelTimer = this.clock.after(wait, () => void this.catchUp());
  }

  #refuseEvent(error: unknown): void {
    const cause = (error as Error).message;
    this.#fail('broken', `The server's log doesn't replay at event ${this.log.length + 1}. ${cause}`);
  }

  #fail(status: 'gone' | 'broken', message: string): void {
    this.#halt();
    this.status = status;
    this.listeners.onFailure(message);
    this.listeners.onChange();
  }

  #halt(): void {
    this.#attempt++;
    this.#cancelTimer?.();
    this.#closeStream();
  }

  #closeStream(): void {
    this.#endStream?.();
    this.#endStream = undefined;
    this.presence = undefined;
    this.#streamWorks = false;
  }
}
