import { forgetParameter } from '../../elements/shared/links.js';
import type { MessageKey } from '../../i18n/types.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import type { MatchOptions } from '../../match/types.js';
import { OnlineTable } from '../../online/online-table.js';
import { isId, OVERDUE_AFTER_MS, type OnlineAction, type Pace } from '../../online/protocol.js';
import { randomId, ServerApi, type ServerError } from '../../online/server-api.js';
import type { RulesInput } from '../../rules/types.js';
import type { Store } from '../../state/types.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { absenceReport, type AbsenceReport } from './absence-reports.js';
import { announceChanges } from './announcements.js';
import { countOnlineGame } from './count-game.js';
import type { Display } from './display.js';
import { GameList, statisticsId, type FollowedGame } from './game-list.js';
import { toOpenGame, type Arrival, type OpenGame } from './open-game.js';
import { OpenMemory } from './open-memory.js';
import { OverdueWatcher } from './overdue.js';
import { SeatStorage } from './seat-storage.js';
import { TurnWatcher } from './turn-watcher.js';
import { refusalKey, turnWords } from './words.js';

const isInView = (): boolean => document.visibilityState === 'visible';

/** How long a result is in view before somebody else's rematch takes its place. */
const RESULT_SHOWN_MS = 8000;

/** How long the server may take to send a game, before the player's own stops standing in for it. */
const ARRIVES_WITHIN_MS = 1500;

/** Those of all elements in the page, so that two of them don't bring up the same game. */
const running = new Set<OnlinePlay>();

/** Online play on one server: the game that is open, from its lobby to its rematch. */
export class OnlinePlay {
  readonly list: GameList;
  readonly storage: SeatStorage;
  readonly turns: TurnWatcher;
  readonly overdue: OverdueWatcher;
  open?: OpenGame;
  /** The open game once it has started. It stays up while another is being fetched. */
  table?: OnlineTable;
  /** Why the latest request came to nothing. */
  problem?: MessageKey;
  /** Whether a game is being created or joined. */
  isAsking = false;
  absence?: AbsenceReport;
  readonly #api: ServerApi;
  readonly #memory: OpenMemory;
  /** Whether the page's address has the invitation that led to the open game. */
  #isLinked = false;
  #listening?: AbortController;
  #cancelUpdate?: Cancel;

  constructor(
    server: string,
    key: string,
    private readonly display: Display,
  ) {
    this.#api = new ServerApi(server, (game) => game && this.list.seatIn(game)?.token);
    this.turns = new TurnWatcher(display.store);
    this.overdue = new OverdueWatcher(display);
    this.storage = new SeatStorage(key, display.store.state.data.area.onProblem);
    this.storage.refresh();
    this.list = new GameList(server, this.#api, this.storage, {
      onChange: (game) => this.#onGameChange(game),
      onFailure: ({ id }, message) => this.#reportFailure(id, message),
      onRefusal: (error) => this.#refused(error),
      onReaction: (game, { seat, emoji }) => {
        if (game === display.store.state.game.online?.id) display.store.dispatch({ type: 'reaction', seat, emoji });
      },
      onFinish: (game, seat) => countOnlineGame(display.store, game, seat),
    });
    this.#memory = new OpenMemory(this.list, display.store);
  }

  /** The player's seat in the open game. */
  get key(): StoredSeat | undefined {
    return this.open && this.list.seatIn(this.open.id);
  }

  /** What the name form begins with. A guest is a second person at this browser, whose name is not known. */
  get ownName(): string {
    return this.storage.isGuest ? '' : this.display.store.state.ownName || this.storage.value.name || '';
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
    this.list.setAttention(undefined, 'stopped');
  }

  /** Opens the game that was open at the last visit, if there is one. */
  resume(): void {
    const game = this.#memory.recall();
    const isTaken = [...running].some((other) => other.open?.id === game);
    if (game && !isTaken) this.openGame(game, 'resumed');
    else this.#memory.closed();
  }

  /** Opens the game that the page's address invites to. */
  openInvitation(id: string): void {
    if (isId(id)) return this.openGame(id, 'link');
    forgetParameter();
    this.resume();
    this.problem = 'online:cutLink';
    this.display.say((t) => t.text('online:cutLink'));
    this.display.reportError({ code: 'bad-save', message: 'The invitation is cut short or has been changed.' });
    this.display.redraw();
  }

  /** Shows a game's lobby or its table, as soon as the server has answered. */
  openGame(id: string, arrival: Arrival = 'chosen'): void {
    const seat = this.list.seatIn(id);
    // A watcher has no seat to come back to after a reload, so they keep the link that leads on to the rematch.
    if (arrival !== 'rematch' || seat) this.#forgetLink();
    this.#isLinked ||= arrival === 'link';
    const game = this.list.follow(id);
    this.open = toOpenGame(game, arrival, seat);
    this.problem = undefined;
    this.#memory.opened(id);
    if (game.connection.hasFailed) game.connection.startOver();
    this.update();
  }

  /** Goes back to the player's own game. They keep their seat. */
  closeGame(): void {
    if (!this.open) return;
    this.#forgetLink();
    this.#memory.closed(this.open.id);
    this.open = undefined;
    this.update();
  }

  /** Closes a game that hasn't come up. If a link led to it, the game that was running before comes back. */
  dismissGame(): void {
    const previous = !this.key && this.#memory.recall();
    if (previous) this.openGame(previous, 'resumed');
    else this.closeGame();
  }

  create(rules: RulesInput, pace: Pace, name: string): void {
    void this.#ask(name, async () => {
      const { game, ...key } = await this.#api.createGame(rules, pace, name);
      this.list.addSeat(game, key);
      this.openGame(game);
    });
  }

  join(name: string): void {
    const open = this.open!;
    void this.#ask(name, async () => {
      this.list.addSeat(open.id, await this.#api.takeSeat(open.id, name, open.joinId));
      open.joinId = randomId();
      if (open === this.open) this.#memory.opened(open.id);
      await open.connection.catchUp();
    });
  }

  act(action: OnlineAction): void {
    const { open, key } = this;
    this.problem = undefined;
    if (open && key) open.sender.send(action);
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
    this.display.redraw();
  }

  /** Brings the screen in line with the open game. */
  update(): void {
    if (!this.#listening) return;
    if (this.open?.isLeaving && !this.open.sender.isSending) return this.closeGame();
    this.list.setAttention(this.open, isInView() ? 'stream' : 'hidden');
    this.#updateTable();
    if (this.open) announceChanges({ open: this.open, table: this.table, ownSeat: this.key?.seat }, this.display);
    this.#watchForArrival();
    this.#watchForOverdue();
    this.#reportAbsence();
    // A seat may have become busy or free.
    this.display.store.dispatch({ type: 'data-changed' });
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
      if (isNews) this.display.say((t) => turnWords(t, seat!));
    }
    this.update();
  }

  #updateTable(): void {
    const { open, table, key, display } = this;
    if (open?.connection.status === 'connecting') return;
    const log = open?.connection.log;
    // A seat that arrives after the start, because the answer to a join was slow, needs another table.
    const player = log?.playingSeats.findIndex((seat) => seat === key?.seat);
    if (table && table.log === log && (table.player ?? -1) === player) return table.advance();

    if (open && log?.engine && !open.connection.hasFailed) {
      const { connection, sender } = open;
      const options = (): MatchOptions => display.store.state.options;
      const next = new OnlineTable({
        connection,
        sender,
        key,
        holds: key?.holds,
        clock: systemClock,
        options,
        isInView,
      });
      const { engine, player, serverBoxes } = (this.table = next);
      const online = { id: open.id, pace: log.pace, seats: log.playingSeats, player, serverBoxes };
      const game = { engine, id: statisticsId(open.id, key), practice: false, online };
      display.store.dispatch({ type: 'show-remote-game', remote: { game, seats: next.seats } });
      engine.subscribe((_, move) => {
        if (move.type === 'hold' && next.holds) this.list.changeSeat(open.id, { holds: next.holds });
      });
      // Later, so that the page hears of the move before it hears of the turn that follows.
      engine.subscribe(() => queueMicrotask(() => this.update()));
      display.closePanel();
      if (player === undefined) display.say((t) => t.text('online:watching'));
    } else if (table) {
      this.table = undefined;
      display.store.dispatch({ type: 'show-remote-game' });
    }
  }

  #updateTurn(): void {
    const { open, table } = this;
    if (open && table?.log === open.connection.log) {
      this.turns.update(open.id, table.isOwnTurn ? table.engine.state : undefined, true);
    }
  }

  /** While the server doesn't answer, the player's own game must not pass for the one that they have come for. */
  #watchForArrival(): void {
    const { open } = this;
    if (!open || open.isAwaited || open.connection.log.length || open.connection.hasFailed) return;
    const wait = open.connection.status === 'down' ? 0 : open.openedAt + ARRIVES_WITHIN_MS - Date.now();
    if (wait > 0) return this.#updateAfter(wait);
    open.isAwaited = true;
    this.display.showLobby();
  }

  #watchForOverdue(): void {
    const wait = this.overdue.update(this.#api.now(), this.open?.connection.log, this.key?.seat);
    // A timer can't be set for days ahead on a device that sleeps.
    if (wait > 0) this.#updateAfter(Math.min(wait, OVERDUE_AFTER_MS.live));
  }

  #reportAbsence(): void {
    const before = this.absence;
    const report = (this.absence = absenceReport(this.list, this.open?.id));
    // The narrator says each further box that the server writes.
    if (report && (report.game !== before?.game || report.latestRequest !== before.latestRequest))
      this.display.say(report.line);
  }

  /** Somebody who is reading the review comes along when they close it. */
  #followRematch(): void {
    const { open, table } = this;
    if (!open || table?.log !== open.connection.log || table.engine.state.status !== 'over' || !isInView()) return;
    open.endSeenAt ??= Date.now();
    if (!table.log.rematch || !open.followsRematch || this.display.isPanelOpen) return;
    const wait = open.followsRematch === 'at-once' ? 0 : open.endSeenAt + RESULT_SHOWN_MS - Date.now();
    if (wait > 0) return this.#updateAfter(wait);
    this.list.addRematchSeat(open);
    this.openGame(table.log.rematch, 'rematch');
  }

  #updateAfter(milliseconds: number): void {
    this.#cancelUpdate?.();
    this.#cancelUpdate = systemClock.after(milliseconds, () => this.update());
  }

  #forgetLink(): void {
    if (this.#isLinked) forgetParameter();
    this.#isLinked = false;
  }

  async #ask(name: string, request: () => Promise<void>): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    this.dismissProblem();
    if (!this.storage.isGuest) this.display.store.dispatch({ type: 'set-name', name });
    await request().catch((error) => this.#refused(error));
    this.isAsking = false;
    this.update();
  }

  #refused(error: ServerError): void {
    const problem = (this.problem = refusalKey(error));
    if (problem) this.display.say((t) => t.text(problem));
    if (problem) this.display.reportError({ code: 'server-failed', message: `${error.message} (${error.code})` });
  }

  #reportFailure(game: string, message: string): void {
    if (game !== this.open?.id) return;
    const { status } = this.open.connection;
    if (this.open.isAwaited) this.display.closePanel();
    this.display.say((t) => t.text(status === 'gone' ? 'online:gone' : 'online:broken'));
    this.display.reportError({ code: 'server-failed', message });
  }
}

/** Lets a page find the online play of its element. */
export const playOfStore = new WeakMap<Store, OnlinePlay>();
