import { isInView } from '../../account/waking.js';
import { systemClock } from '../../match/clock.js';
import { ActionSender } from '../../online/action-sender.js';
import { GameConnection } from '../../online/game-connection.js';
import { OnlineTable } from '../../online/online-table.js';
import type { OnlineEvent } from '../../online/protocol.js';
import { ServerError, type ServerApi } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import type { StoredTry } from '../../storage/leagues.js';
import { statisticsId } from './counting.js';
import type { Memory } from './memory.js';

export interface TrySetup {
  readonly store: Store;
  readonly api: ServerApi;
  readonly memory: Memory;
  /** The log has grown, or the connection has changed. */
  onChange(): void;
  onRefusal(error: ServerError): void;
}

/** The try on the screen, and its connection. */
export class OpenTry {
  readonly connection: GameConnection;
  /** Whose it is, as `Memory` marks them. */
  readonly owner?: string;
  readonly #sender: ActionSender;
  #table?: OnlineTable;
  #isRunning = false;

  constructor(
    readonly about: StoredTry,
    events: readonly OnlineEvent[],
    private readonly setup: TrySetup,
  ) {
    const { api, memory, onRefusal } = setup;
    const onChange = (): void => this.#update();
    const onFailure = (message: string): void => {
      const { refusal = 'bad-answer' } = this.connection;
      if (this.#isRunning) onRefusal(new ServerError(refusal, message));
    };
    this.owner = memory.owner;
    this.connection = new GameConnection(about.game, api, systemClock, { onChange, onFailure });
    this.#sender = new ActionSender(this.connection, api, systemClock, { onChange, onRefusal });
    this.connection.receive(events);
  }

  /** Whether the server has its last box. The screen may be a moment behind. */
  get isOver(): boolean {
    return this.connection.log.isOver;
  }

  get isDown(): boolean {
    return !this.isOver && (this.connection.status === 'down' || this.#sender.isRetrying);
  }

  /** Whether no other game has taken its place. */
  get isOnScreen(): boolean {
    return this.setup.store.state.game.engine === this.#table?.engine;
  }

  /** Puts it on the screen, or connects again after `stop()`. */
  start(): void {
    this.#isRunning = true;
    this.#update();
  }

  stop(): void {
    this.#isRunning = false;
    this.#sender.cancel();
    this.connection.setAttention('stopped');
  }

  /** Asks for news, and sends a waiting move, at once. */
  wake(): void {
    this.#update();
    if (!isInView()) return;
    this.connection.reconnect();
    this.#sender.retryNow();
  }

  #update(): void {
    const { connection, setup } = this;
    if (!this.#isRunning) return;
    connection.setAttention(this.isOver ? 'stopped' : isInView() ? 'stream' : 'hidden');
    // The log is another one after the server's database has been restored from a backup.
    if (this.#table?.log === connection.log) this.#table.advance();
    else if (connection.log.engine) this.#show();
    setup.onChange();
  }

  #show(): void {
    const { store, memory } = this.setup;
    const { game: id, name, day } = this.about;
    const table = (this.#table = new OnlineTable({
      connection: this.connection,
      sender: this.#sender,
      key: { seat: 0 },
      holds: memory.holdsIn(id),
      clock: systemClock,
      options: () => store.state.options,
      isInView,
    }));
    const { engine, seats } = table;
    const game = { engine, id: statisticsId(id), practice: false, online: { player: 0, league: { name, day } } };
    store.dispatch({ type: 'show-remote-game', remote: { game, seats } });
    engine.subscribe((_, move) => {
      if (move.type === 'hold' && table.holds) memory.keepHolds(id, table.holds);
    });
    // The seat is busy until the screen has caught up.
    engine.subscribe(() => queueMicrotask(() => this.#update()));
  }
}
