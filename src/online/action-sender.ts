import type { Cancel, Clock } from '../match/clock.js';
import { backoff } from './backoff.js';
import type { GameConnection } from './game-connection.js';
import type { GameLog } from './game-log.js';
import { isMove, type OnlineAction } from './protocol.js';
import { randomId, type ServerApi, type ServerError } from './server-api.js';

/** An action that the server has yet to answer. */
interface Pending {
  readonly action: OnlineAction;
  /** The same for each try, so that the server carries the action out at most once. */
  readonly id: string;
  /** The log on which the player chose the action, and how long it was then. */
  readonly log: GameLog;
  readonly chosenAfter: number;
  failures: number;
  cancelRetry?: Cancel;
}

export interface SenderListeners {
  onChange(): void;
  onRefusal(error: ServerError): void;
}

/** Sends a seat's actions, one at a time, and keeps trying until the server has answered. */
export class ActionSender {
  #pending?: Pending;

  constructor(
    private readonly connection: GameConnection,
    private readonly api: ServerApi,
    private readonly clock: Clock,
    private readonly listeners: SenderListeners,
  ) {}

  get isSending(): boolean {
    return !!this.#pending && !this.#isOvertaken(this.#pending);
  }

  /** Whether the action in hand has had to be sent more than once. */
  get isRetrying(): boolean {
    return this.isSending && this.#pending!.failures > 0;
  }

  /** Does nothing while another action is on its way. */
  send(action: OnlineAction): void {
    if (this.isSending) return;
    this.cancel();
    const { log } = this.connection;
    this.#pending = { action, id: randomId(), log, chosenAfter: log.length, failures: 0 };
    void this.#try(this.#pending);
    this.listeners.onChange();
  }

  /** Cuts short the wait before the next try. */
  retryNow(): void {
    if (this.#pending?.cancelRetry) void this.#try(this.#pending);
  }

  /** Stops trying. The action may have reached the server all the same, in which case the log will show it. */
  cancel(): void {
    this.#pending?.cancelRetry?.();
    this.#pending = undefined;
  }

  /**
   * A move is meant for the dice that the player saw. Once any move has followed, it was either this one, whose answer
   * is late, or another tab's. In both cases it must not be sent again. Nor must a skip, whose player may be back.
   */
  #isOvertaken({ action, log, chosenAfter }: Pending): boolean {
    const { connection } = this;
    if (connection.hasFailed || connection.log !== log) return true;
    const isForThisTurn = isMove(action) || action.type === 'skip' || action.type === 'release';
    return isForThisTurn && connection.events.slice(chosenAfter).some(isMove);
  }

  async #try(pending: Pending): Promise<void> {
    const { connection } = this;
    const { action, id, log } = pending;
    pending.cancelRetry?.();
    pending.cancelRetry = undefined;
    if (this.#isOvertaken(pending)) return this.cancel();
    try {
      const events = await this.api.act(connection.game, { id, after: log.length, action });
      if (pending === this.#pending) this.#pending = undefined;
      if (log === connection.log) connection.receive(events);
    } catch (error) {
      if (pending === this.#pending) await this.#failed(pending, error as ServerError);
    }
  }

  async #failed(pending: Pending, error: ServerError): Promise<void> {
    const { connection } = this;
    const { length } = connection.log;
    if (error.code === 'stale') await connection.catchUp();
    if (pending !== this.#pending) return;
    if (error.code === 'stale' || error.isTemporary) {
      // Somebody else's joining or leaving is no reason to wait.
      const wait = connection.log.length > length ? 0 : Math.max(backoff(++pending.failures), error.retryAfter);
      pending.cancelRetry = this.clock.after(wait, () => void this.#try(pending));
    } else {
      this.#pending = undefined;
      this.listeners.onRefusal(error);
    }
    this.listeners.onChange();
  }
}
