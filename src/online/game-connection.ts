import type { Cancel, Clock } from '../match/clock.js';
import { backoff } from './backoff.js';
import { GameLog } from './game-log.js';
import type { OnlineEvent } from './protocol.js';
import type { ServerApi, ServerError } from './server-api.js';

/**
 * How closely a game is followed. Only a game in view holds a stream, because over HTTP/1.1 all of a browser's tabs
 * share six connections to a server.
 */
export type Pace = 'stream' | 'hidden' | 'background' | 'finished' | 'stopped';

/** `gone` is a game that the server doesn't have, and `broken` one whose log doesn't replay. Neither is asked for again. */
export type ConnectionStatus = 'connecting' | 'connected' | 'down' | 'gone' | 'broken';

/** Milliseconds between two requests for news. A stream is checked too, since it can die without a sign. */
const POLL_MS = { stream: 45_000, hidden: 15_000, background: 30_000, finished: 120_000 };
/** A stream that hasn't opened by now is stuck behind a proxy that buffers, or behind the browser's other tabs. */
const OPEN_WITHIN_MS = 5000;

export interface ConnectionListeners {
  /** The log has grown, or the status has changed. */
  onChange(): void;
  onFailure(message: string): void;
}

/** Keeps one game's log in step with the server's, whatever happens to the network. */
export class GameConnection {
  status: ConnectionStatus = 'connecting';
  log: GameLog;
  /** The events that `log` has accepted. */
  events: OnlineEvent[] = [];
  #pace: Pace = 'stopped';
  #stream?: EventSource;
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

  setPace(pace: Pace): void {
    if (pace === this.#pace) return;
    this.#pace = pace;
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
    this.reconnect();
    this.listeners.onChange();
  }

  /** Asks for the events that the log lacks, and plans the next request. */
  async catchUp(): Promise<void> {
    if (this.#pace === 'stopped' || this.hasFailed) return;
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
    if (this.#stream && events.some((event) => event?.n > this.log.length)) this.#closeStream();
    else if (this.#stream || this.#pace !== 'stream') this.#failures = 0;
    this.receive(events);
    // A listener may have changed the pace.
    if (attempt !== this.#attempt) return;
    if (this.#pace === 'stream' && !this.#stream) this.#openStream();
    else this.#pollLater();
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
    const stream = this.api.openStream(this.game, this.log.length);
    // EventSource gives up for good after a proxy's error page, so we reconnect by ourselves in every case.
    const giveUp = (): void => this.#retryLater();
    this.#stream = stream;
    this.#cancelTimer = this.clock.after(OPEN_WITHIN_MS, giveUp);
    stream.onerror = giveUp;
    stream.onopen = () => this.#pollLater();
    stream.onmessage = ({ data }) => {
      let event: OnlineEvent;
      try {
        event = JSON.parse(data);
      } catch (error) {
        return this.#refuseEvent(error);
      }
      this.#failures = 0;
      this.receive([event]);
    };
  }

  #requestFailed({ code, message, isTemporary, retryAfter }: ServerError): void {
    // The server's log is shorter than ours, so its database has been restored from a backup.
    if (code === 'stale' && this.log.length) return this.startOver();
    if (!isTemporary) return this.#fail(code === 'unknown-game' ? 'gone' : 'broken', message);
    const isOpen = this.#pace === 'stream' || this.#pace === 'hidden';
    this.#retryLater(Math.max(retryAfter, isOpen ? 0 : POLL_MS.background));
    this.status = 'down';
    this.listeners.onChange();
  }

  #retryLater(atLeast: number = 0): void {
    this.#halt();
    this.#cancelTimer = this.clock.after(Math.max(backoff(++this.#failures), atLeast), () => void this.catchUp());
  }

  #pollLater(): void {
    this.#cancelTimer?.();
    if (this.#pace !== 'stopped') this.#cancelTimer = this.clock.after(POLL_MS[this.#pace], () => void this.catchUp());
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
    this.#stream?.close();
    this.#stream = undefined;
  }
}
