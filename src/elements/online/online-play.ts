import type { MessageKey } from '../../i18n/types.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import { OnlineTable } from '../../online/online-table.js';
import { OVERDUE_AFTER_MS, type OnlineAction } from '../../online/protocol.js';
import { randomId, ServerApi, type SeatKey, type ServerError } from '../../online/server-api.js';
import type { RulesInput } from '../../rules/types.js';
import { recordGame } from '../../storage/record-game.js';
import { forgetParameter } from '../challenge/incoming.js';
import { GameList, statisticsId, type FollowedGame } from './game-list.js';
import { tellNews } from './news.js';
import { toOpenGame, type Arrival, type OpenGame } from './open-game.js';
import { SeatStorage } from './seat-storage.js';
import { TurnWatcher } from './turn-watcher.js';
import type { OnlineHost } from './types.js';
import { refusalKey, seatName, turnWords } from './words.js';

const isInView = (): boolean => document.visibilityState === 'visible';

/** How long a result is in view before somebody else's rematch takes its place. */
const RESULT_SHOWN_MS = 8000;

/** Those of all elements in the page, so that two of them don't bring up the same game. */
const running = new Set<OnlinePlay>();

/** Online play on one server: the game that is open, from its lobby to its rematch. */
export class OnlinePlay {
  readonly list: GameList;
  readonly storage: SeatStorage;
  readonly turns: TurnWatcher;
  open?: OpenGame;
  /** The open game once it has started. It stays up while another is being fetched. */
  table?: OnlineTable;
  /** Why the latest request came to nothing. */
  problem?: MessageKey;
  /** Whether a game is being created or joined. */
  isAsking = false;
  /** The seat that has been in turn for so long that the player may release it. */
  releasable?: number;
  readonly #api: ServerApi;
  #listening?: AbortController;
  #cancelUpdate?: Cancel;

  constructor(
    server: string,
    key: string,
    private readonly host: OnlineHost,
  ) {
    const { current, events } = host;
    this.#api = new ServerApi(server);
    this.turns = new TurnWatcher(events);
    this.storage = new SeatStorage(key, host.onStorageProblem);
    this.storage.refresh();
    this.list = new GameList(server, this.#api, this.storage, {
      onChange: (game) => this.#onGameChange(game),
      onFailure: ({ id }, message) => this.#reportFailure(id, message),
      onRefusal: (error) => this.#refused(error),
      onFinish(game) {
        recordGame(current.data, game, !current.page.hidden.has('review'));
        events.store();
      },
    });
  }

  /** The player's seat in the open game. */
  get key(): SeatKey | undefined {
    return this.open && this.list.seatIn(this.open.id);
  }

  /** Connects, for as long as the element is in the page. */
  start(): void {
    if (this.#listening) return;
    running.add(this);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    for (const type of ['online', 'offline', 'pageshow']) addEventListener(type, () => this.#wake(), { signal });
    addEventListener('storage', () => this.storage.refresh() && this.update(), { signal });
    this.update();
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    running.delete(this);
    this.#cancelUpdate?.();
    this.list.setPaces(undefined, 'stopped');
  }

  /** Opens the game that was open at the last visit, if there is one. */
  resume(): void {
    const { open } = this.storage.value;
    const isTaken = [...running].some((other) => other.open?.id === open);
    if (open && this.list.seatIn(open) && !isTaken) this.openGame(open, 'resumed');
  }

  /** Shows a game's lobby or its table, as soon as the server has answered. */
  openGame(id: string, arrival: Arrival = 'chosen'): void {
    if (this.open?.arrival === 'link') forgetParameter();
    const game = this.list.follow(id);
    this.open = toOpenGame(game, arrival);
    this.problem = undefined;
    this.#rememberOpen(id);
    if (game.connection.hasFailed) game.connection.startOver();
    this.update();
  }

  /** Goes back to the player's own game. They keep their seat. */
  closeGame(): void {
    if (!this.open) return;
    if (this.open.arrival === 'link') forgetParameter();
    this.open = undefined;
    this.#rememberOpen(undefined);
    this.update();
  }

  create(rules: RulesInput, name: string): void {
    void this.#ask(name, async () => {
      const { game, ...key } = await this.#api.createGame(rules, name);
      this.list.addSeat(game, key);
      this.openGame(game);
    });
  }

  join(name: string): void {
    const open = this.open!;
    void this.#ask(name, async () => {
      this.list.addSeat(open.id, await this.#api.takeSeat(open.id, name, open.joinId));
      open.joinId = randomId();
      await open.connection.catchUp();
    });
  }

  act(action: OnlineAction): void {
    const { open, key } = this;
    this.problem = undefined;
    if (open && key) open.sender.send(action, key.token);
  }

  leave(): void {
    const open = this.open!;
    open.sender.cancel();
    this.act({ type: 'leave' });
    open.isLeaving = true;
  }

  rematch(): void {
    const open = this.open!;
    open.followsRematch = 'at-once';
    if (!open.connection.log.rematch) this.act({ type: 'rematch' });
    this.update();
  }

  /** Gives up a seat that the server doesn't know. */
  removeSeat(): void {
    const { id } = this.open!;
    this.list.removeSeat(id);
    this.problem = undefined;
    this.closeGame();
  }

  dismissProblem(): void {
    this.problem = undefined;
    this.host.onChange();
  }

  /** Brings the screen in line with the open game. */
  update(): void {
    if (!this.#listening) return;
    if (this.open?.isLeaving && !this.open.sender.isSending) return this.closeGame();
    this.list.setPaces(this.open, isInView() ? 'stream' : 'hidden');
    this.#updateTable();
    if (this.open) tellNews({ open: this.open, table: this.table, ownSeat: this.key?.seat }, this.host);
    this.#watchForRelease();
    this.host.onChange();
    this.#updateTurn();
    this.#followRematch();
  }

  /** A device that has slept, or changed its network, has streams and timers that can't be trusted. */
  #wake(): void {
    this.update();
    if (!isInView()) return;
    for (const { connection, sender } of this.list.followed.values()) {
      connection.reconnect();
      sender.retryNow();
    }
  }

  #onGameChange({ id, connection: { log, status } }: FollowedGame): void {
    if (id !== this.open?.id && status === 'connected') {
      const seat = this.list.seatIn(id);
      const isOwnTurn = !!seat && log.seatInTurn === seat.seat && !log.seats[seat.seat].away;
      const isNews = this.turns.update(id, isOwnTurn ? log.engine!.state : undefined, false);
      if (isNews) this.host.say((t) => turnWords(t, seat!));
    }
    this.update();
  }

  #updateTable(): void {
    const { open, table, key, host } = this;
    if (open?.connection.status === 'connecting') return;
    const log = open?.connection.log;
    // A seat that arrives after the start, because the answer to a join was slow, needs another table.
    const player = log?.playingSeats.findIndex((seat) => seat === key?.seat);
    if (table && table.log === log && (table.player ?? -1) === player) return table.advance();

    if (open && log?.engine && !open.connection.hasFailed) {
      const { connection, sender } = open;
      const next = new OnlineTable({ connection, sender, key, clock: systemClock, options: host.options, isInView });
      const { engine } = (this.table = next);
      host.current.cover({ engine, id: statisticsId(open.id, key), practice: false, online: { player: next.player } });
      // Later, so that the page hears of the move before it hears of the turn that follows.
      engine.subscribe(() => queueMicrotask(() => this.update()));
      host.showTable();
      if (next.player === undefined) host.say((t) => t.text('online:watching'));
    } else if (table) {
      this.table = undefined;
      host.current.cover(undefined);
    }
  }

  #updateTurn(): void {
    const { open, table } = this;
    if (open && table?.log === open.connection.log) {
      this.turns.update(open.id, table.isOwnTurn ? table.engine.state : undefined, true);
    }
  }

  #watchForRelease(): void {
    const { key, table, releasable: before } = this;
    const seat = table?.log.seatInTurn;
    this.releasable = undefined;
    if (!key || !table || seat === undefined || seat === key.seat || !table.log.presentSeats.includes(key.seat)) return;
    const wait = table.log.overdueAt(this.#api.now()) - this.#api.now();
    if (wait > 0) return this.#updateAfter(Math.min(wait, OVERDUE_AFTER_MS.live));
    this.releasable = seat;
    if (seat !== before) this.host.say((t) => t.text('online:mayRelease', { name: seatName(t, table.log, seat) }));
  }

  /** Somebody who is reading the review comes along when they close it. */
  #followRematch(): void {
    const { open, table } = this;
    if (!open || table?.log !== open.connection.log || table.engine.state.status !== 'over' || !isInView()) return;
    open.endSeenAt ??= Date.now();
    if (!table.log.rematch || !open.followsRematch || this.host.isPanelOpen()) return;
    const wait = open.followsRematch === 'at-once' ? 0 : open.endSeenAt + RESULT_SHOWN_MS - Date.now();
    if (wait > 0) this.#updateAfter(wait);
    else this.openGame(table.log.rematch);
  }

  #updateAfter(milliseconds: number): void {
    this.#cancelUpdate?.();
    this.#cancelUpdate = systemClock.after(milliseconds, () => this.update());
  }

  #rememberOpen(open: string | undefined): void {
    this.storage.update((stored) => (stored.open === open ? stored : { ...stored, open }));
  }

  async #ask(name: string, request: () => Promise<void>): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    this.dismissProblem();
    this.storage.update((stored) => ({ ...stored, name }));
    await request().catch((error) => this.#refused(error));
    this.isAsking = false;
    this.update();
  }

  #refused(error: ServerError): void {
    const problem = (this.problem = refusalKey(error));
    if (problem) this.host.say((t) => t.text(problem));
    if (problem) this.host.events.error({ code: 'server-failed', message: `${error.message} (${error.code})` });
  }

  #reportFailure(game: string, message: string): void {
    if (game !== this.open?.id) return;
    const { status } = this.open.connection;
    this.host.say((t) => t.text(status === 'gone' ? 'online:gone' : 'online:broken'));
    this.host.events.error({ code: 'server-failed', message });
  }
}
