import { openGameOf } from '../../account/open-game.js';
import { isInView, onWake } from '../../account/waking.js';
import { forgetParameter } from '../../elements/shared/links.js';
import type { MessageKey } from '../../i18n/types.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import type { OnlineTable } from '../../online/online-table.js';
import type { ListedGame } from '../../online/player-protocol.js';
import { isId, OVERDUE_AFTER_MS, type OnlineAction } from '../../online/protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { announceChanges } from './announcements.js';
import { countOnlineGame } from './count-game.js';
import type { Display } from './display.js';
import type { FollowedGame } from './game-list.js';
import { News } from './news.js';
import { OnlinePlayer } from './online-player.js';
import { toOpenGame, type Arrival, type OpenGame } from './open-game.js';
import { OpenMemory } from './open-memory.js';
import { OverdueWatcher } from './overdue.js';
import type { Play } from './play.js';
import { failureKey, refusalKey } from './refusals.js';
import { Requests } from './requests.js';
import { startIfAgreed, startOthersIfAgreed } from './starting.js';
import { TableOnScreen } from './table-on-screen.js';
import { followRematch, watchForArrival } from './timing.js';
import { seatName } from './words.js';

/** Those of all elements in the page, so that two of them don't bring up the same game. */
const running = new Set<OnlinePlay>();

/** Online play on one server: which game is open, from its lobby to its rematch. */
export class OnlinePlay implements Play {
  readonly player: OnlinePlayer;
  readonly requests: Requests = new Requests(this);
  readonly news: News;
  readonly overdue: OverdueWatcher;
  readonly onScreen: TableOnScreen;
  readonly memory: OpenMemory;
  open?: OpenGame;
  /** Why the latest request came to nothing, or why a game has gone. */
  problem?: { key: MessageKey; name?: string };
  /** Whether the page's address has the invitation that led to the open game. */
  #isLinked = false;
  #listening?: AbortController;
  #cancelUpdate?: Cancel;

  constructor(readonly display: Display) {
    const { store } = display;
    this.player = new OnlinePlayer(store, {
      onChange: () => this.update(),
      onFailure: (game, message) => this.#reportFailure(game, message),
      onRefusal: (error) => this.refused(error),
      onReaction: (game, { seat, emoji }) => {
        if (game === store.state.game.online?.id) store.dispatch({ type: 'reaction', seat, emoji });
      },
      onFinish: (connection, seat) => countOnlineGame(store, connection, seat),
      onRemoval: ({ log }, by) => this.#lose([log.id], 'online:removedYou', seatName(store.state.t, log, by)),
      onSignOut: (games) => this.#signOut(games),
    });
    this.news = new News(this.player, display);
    this.overdue = new OverdueWatcher(display);
    this.onScreen = new TableOnScreen(this.player.seats, display, () => this.update());
    this.memory = new OpenMemory(this.player.seats, store);
  }

  /** The player's seat in the open game. */
  get key(): StoredSeat | undefined {
    return this.player.seats.in(this.open?.id);
  }

  /** The open game's table, once it is on the screen. */
  get openTable(): OnlineTable | undefined {
    const { table } = this.onScreen;
    return table?.log === this.open?.connection.log ? table : undefined;
  }

  /** Those who have been invited to the open game's lobby, and have not joined. */
  get invited(): ListedGame['invited'] {
    return this.player.listed(this.open?.id)?.invited ?? [];
  }

  /** Whether the open game may turn out to be the player's own, which they must not be asked to join or to watch. */
  get isSeatUnknown(): boolean {
    return this.open?.arrival === 'link' && !this.requests.isAsking && this.player.mayHaveSeat(this.open.id);
  }

  /** Connects, for as long as the element is in the page. */
  start(): void {
    if (this.#listening) return;
    running.add(this);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    onWake(() => this.#wake(), signal);
    addEventListener('storage', () => this.player.readStorage() && this.update(), { signal });
    this.player.poller.start();
    void this.player.poller.refresh();
    this.update();
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    running.delete(this);
    this.#cancelUpdate?.();
    this.player.poller.stop();
    this.player.list.setAttention(undefined, 'stopped');
  }

  /** Opens the game that was open at the last visit, if there is one. */
  resume(): void {
    const game = this.memory.recall();
    const isTaken = [...running].some((other) => other.open?.id === game);
    if (game && !isTaken) this.openGame(game, 'resumed');
    else this.memory.closed();
  }

  /** Opens the game that the page's address invites to. */
  openInvitation(id: string): void {
    if (isId(id)) return this.openGame(id, 'link');
    forgetParameter();
    this.resume();
    this.#tell('online:cutLink');
    this.display.reportError({ code: 'bad-save', message: 'The invitation is cut short or has been changed.' });
  }

  /** Shows a game's lobby or its table, as soon as the server has answered. */
  openGame(id: string, arrival: Arrival = 'chosen'): void {
    const seat = this.player.seats.in(id);
    // A watcher has no seat to come back to after a reload, so they keep the link that leads on to the rematch.
    if (arrival !== 'rematch' || seat) this.#forgetLink();
    this.#isLinked ||= arrival === 'link';
    const game = this.player.list.follow(id);
    this.open = toOpenGame(game, arrival, seat);
    this.problem = undefined;
    this.memory.opened(id);
    // An old copy of the log would show a position that is gone, and then race through the moves since.
    if (game.connection.hasFailed || (seat && this.player.list.isBehind(seat))) game.connection.startOver();
    this.update();
  }

  /** Goes back to the player's own game. They keep their seat. */
  closeGame(): void {
    if (!this.open) return;
    this.#forgetLink();
    this.memory.closed(this.open.id);
    this.open = undefined;
    this.update();
  }

  /** Makes way for a league's try. A game of the last visit that has not been brought up must not return at a reload. */
  giveWay(): void {
    if (this.open) this.closeGame();
    else this.memory.closed(this.memory.recall());
  }

  /** Closes the panel as well. */
  backToOwnGame(): void {
    this.closeGame();
    this.display.store.dispatch({ type: 'begin-play' });
  }

  /** Closes a game that hasn't come up. If a link led to it, the game that was running before comes back. */
  dismissGame(): void {
    const previous = !this.key && this.memory.recall();
    if (previous) this.openGame(previous, 'resumed');
    else this.closeGame();
  }

  act(action: OnlineAction): void {
    this.problem = undefined;
    if (this.key) this.open!.sender.send(action);
  }

  startGame(): void {
    this.act({ type: 'start', order: 'random' });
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
    if (!open.connection.log.rematch) this.act({ type: 'rematch', order: 'rotate' });
    this.update();
  }

  refused(error: ServerError): void {
    const key = refusalKey(error, this.player.identity, !!this.key);
    // The list says whether the device has been signed out, or the seat given up on another.
    if (key === 'online:notYourSeat') void this.player.poller.refresh();
    if (!key) return;
    this.#tell(key);
    this.display.reportError({ code: 'server-failed', message: `${error.message} (${error.code})` });
  }

  dismissProblem(): void {
    this.problem = undefined;
    this.display.redraw();
  }

  /** Brings the screen in line with the player's games. */
  update(): void {
    if (!this.#listening) return;
    const { player, display } = this;
    player.followAccount(this.open?.id);
    player.seats.hold(this.open?.id);
    if (this.open?.isLeaving && !this.open.sender.isSending) {
      void player.poller.refresh();
      return this.closeGame();
    }
    this.#setAttention();
    this.onScreen.update(this.open, this.key);
    announceChanges(this);
    const waits = [
      watchForArrival(this),
      this.overdue.update(player.api.now(), this.open?.connection.log, this.key?.seat),
      startIfAgreed(this),
    ];
    startOthersIfAgreed(this);
    this.news.update(this.open?.id, this.openTable);
    openGameOf.set(display.store, this.open?.id);
    // A seat may have become busy or free.
    display.store.dispatch({ type: 'data-changed' });
    if (this.openTable) this.news.watchTable(this.openTable);
    const { open } = this;
    waits.push(followRematch(this));
    if (open === this.open) this.#updateAfter(Math.min(...waits.filter((wait) => wait > 0)));
  }

  #setAttention(): void {
    const { open, player, isSeatUnknown } = this;
    const isArriving = !!open && !open.connection.log.length;
    if (isArriving && this.key && !open.seatOnArrival) {
      open.seatOnArrival = this.key;
      this.memory.opened(open.id);
    }
    if (isSeatUnknown) void player.lookUpSeat(open!.id);
    player.list.setAttention(isArriving && isSeatUnknown ? undefined : open, isInView() ? 'stream' : 'hidden');
    player.poller.setUrgent(isInView() && (isSeatUnknown || this.invited.some(({ hasDeclined }) => !hasDeclined)));
  }

  #updateAfter(milliseconds: number): void {
    this.#cancelUpdate?.();
    if (milliseconds === Infinity) return;
    // A timer can't be set for days ahead on a device that sleeps.
    this.#cancelUpdate = systemClock.after(Math.min(milliseconds, OVERDUE_AFTER_MS.live), () => this.update());
  }

  #wake(): void {
    this.update();
    if (isInView()) this.player.reconnect();
  }

  /** Says why these games are no longer the player's, and closes the open one if it is among them. */
  #lose(games: readonly string[], why: MessageKey, name?: string): void {
    if (games.some((game) => game === this.open?.id)) this.#putAway();
    if (games.length) this.#tell(why, name);
  }

  #signOut(games: readonly string[]): void {
    const { isMember, isSignedOut } = this.player.identity.account;
    this.#lose(games, isMember ? 'online:otherMember' : 'online:signedOut');
    // The page on which the player has just signed out says so itself.
    if (!isMember && !isSignedOut && this.display.isPanelOpen) this.dismissProblem();
  }

  #putAway(): void {
    this.open!.sender.cancel();
    this.closeGame();
    if (this.display.store.state.panel?.page === 'onlineGame') this.display.closePanel();
  }

  #tell(key: MessageKey, name: string = ''): void {
    this.problem = { key, name };
    this.display.say((t) => t.text(key, { name }));
    this.display.redraw();
  }

  #forgetLink(): void {
    if (this.#isLinked) forgetParameter();
    this.#isLinked = false;
  }

  #reportFailure({ id, connection }: FollowedGame, message: string): void {
    if (connection.refusal === 'bad-token') void this.player.poller.refresh();
    if (id !== this.open?.id) return;
    if (this.open.isAwaited) this.display.closePanel();
    this.display.say((t) => t.text(failureKey(connection, this.player.identity)));
    this.display.reportError({ code: 'server-failed', message });
  }
}

/** Lets a page find the online play of its element. */
export const playOfStore = new WeakMap<Store, OnlinePlay>();
