import type { MessageKey } from '../../i18n/types.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import type { Pace } from '../../online/game-connection.js';
import { OnlineTable } from '../../online/online-table.js';
import { RELEASE_AFTER_MS, type OnlineAction } from '../../online/protocol.js';
import { randomId, ServerApi, type SeatKey, type ServerError } from '../../online/server-api.js';
import type { RulesInput } from '../../rules/types.js';
import { recordGame } from '../../storage/record-game.js';
import { forgetParameter } from '../challenge/incoming.js';
import { GameList, statisticsId, type FollowedGame } from './game-list.js';
import { SeatStorage } from './seat-storage.js';
import { TurnWatcher } from './turn-watcher.js';
import type { OnlineHost } from './types.js';
import { eventWords, refusalKey, turnWords } from './words.js';

const isInView = (): boolean => document.visibilityState === 'visible';

/** The game that the player has opened, and what this screen has made of it so far. */
export interface OpenGame extends FollowedGame {
  /** Whether it came from the link in the page's address. */
  readonly byLink: boolean;
  /** The secret that makes a second try at joining give the same seat. */
  readonly joinId: string;
  /** How many events there were when the screen last looked. Those from before it was opened are no news. */
  heard?: number;
  /** Whether a rematch that turns up should take the player along. */
  followsRematch: boolean;
  wasDown?: boolean;
}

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
  #cancelReleaseTimer?: Cancel;

  constructor(
    server: string,
    key: string,
    private readonly host: OnlineHost,
  ) {
    const { current, events } = host;
    this.#api = new ServerApi(server);
    this.turns = new TurnWatcher(events);
    this.storage = new SeatStorage(key, { onProblem: host.onStorageProblem, onChange() {} });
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
    this.#cancelReleaseTimer?.();
    this.list.setPaces(undefined, 'stopped');
  }

  /** Opens the game that was open at the last visit, if there is one. */
  resume(): void {
    const { open } = this.storage.value;
    if (open && this.list.seatIn(open)) this.openGame(open);
  }

  /** Shows a game's lobby or its table, as soon as the server has answered. */
  openGame(id: string, byLink: boolean = false): void {
    if (this.open?.byLink) forgetParameter();
    const game = this.list.follow(id);
    this.open = { ...game, byLink, joinId: randomId(), followsRematch: !this.list.seatIn(id)?.rematched };
    this.problem = undefined;
    this.#rememberOpen(id);
    if (game.connection.hasFailed) game.connection.startOver();
    this.update();
  }

  /** Goes back to the player's own game. They keep their seat. */
  closeGame(): void {
    if (!this.open) return;
    if (this.open.byLink) forgetParameter();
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
    const { id, joinId, connection } = this.open!;
    void this.#ask(name, async () => {
      this.list.addSeat(id, await this.#api.takeSeat(id, name, joinId));
      await connection.catchUp();
    });
  }

  act(action: OnlineAction): void {
    const { open, key } = this;
    this.problem = undefined;
    if (open && key) open.sender.send(action, key.token);
  }

  leave(): void {
    this.open?.sender.cancel();
    this.act({ type: 'leave' });
    this.closeGame();
  }

  rematch(): void {
    const open = this.open!;
    open.followsRematch = true;
    if (!open.connection.log.rematch) this.act({ type: 'rematch' });
    this.update();
  }

  dismissProblem(): void {
    this.problem = undefined;
    this.host.onChange();
  }

  /** Brings the screen in line with the open game. */
  update(): void {
    if (!this.#listening) return;
    const pace: Pace = isInView() ? 'stream' : 'hidden';
    this.list.setPaces(this.open, pace);
    this.#updateTable();
    if (this.open) this.#tellNews(this.open);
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
    } else if (table) {
      this.table = undefined;
      host.current.cover(undefined);
    }
  }

  #tellNews(open: OpenGame): void {
    const { host, table } = this;
    const { log, events, status } = open.connection;
    const isDown = status === 'down' || open.sender.isRetrying;
    if (isDown !== !!open.wasDown) host.say((t) => t.text(isDown ? 'online:down' : 'online:backUp'));
    open.wasDown = isDown;
    if (status !== 'connected') return;

    const { heard } = open;
    open.heard = events.length;
    if (heard === undefined) return table ? host.showTable() : host.showLobby();
    for (const event of events.slice(heard)) {
      const line = eventWords(log, event, this.key?.seat);
      if (line) (table ? host.remark : host.say)(line);
    }
  }

  #updateTurn(): void {
    const { open, table } = this;
    if (open && table?.log === open.connection.log) {
      this.turns.update(open.id, table.isOwnTurn ? table.engine.state : undefined, true);
    }
  }

  #watchForRelease(): void {
    this.#cancelReleaseTimer?.();
    this.releasable = undefined;
    const { key, table } = this;
    const seat = table?.log.seatInTurn;
    if (!key || !table || seat === undefined || seat === key.seat || !table.log.presentSeats.includes(key.seat)) return;
    const wait = table.log.turnBeganAt + RELEASE_AFTER_MS - this.#api.now();
    if (wait <= 0) this.releasable = seat;
    else this.#cancelReleaseTimer = systemClock.after(Math.min(wait, RELEASE_AFTER_MS), () => this.update());
  }

  /** Somebody who is reading the review comes along when they close it. */
  #followRematch(): void {
    const { open, table } = this;
    const rematch = open?.followsRematch && table?.log === open.connection.log && table.log.rematch;
    if (rematch && !table.backlog.length && !this.host.isPanelOpen()) this.openGame(rematch);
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
