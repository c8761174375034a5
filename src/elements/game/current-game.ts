import type { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed, MAX_SEED_LENGTH } from '../../engine/seed.js';
import type { GameState, Move } from '../../engine/types.js';
import { includes, noteTakenBack } from '../../storage/copies.js';
import type { Game } from '../../storage/game.js';
import { firstTry, noteLeft } from '../../storage/history.js';
import type { PlayerData } from '../../storage/player-data.js';
import { checkDailyTry, markRehearsed, recordGame } from '../../storage/record-game.js';
import type { Statistics } from '../../storage/statistics-types.js';
import { withUnnamedAs } from '../../storage/unnamed-games.js';
import { withGame, withoutGame } from '../../storage/waiting.js';
import { usesDefaultKey, wantsDaily, type PageConfig } from './attributes.js';
import { fitName, loneName, nameOwnSeat } from './own-name.js';
import {
  adoptedGame,
  basisOf,
  changedByPage,
  isForeign,
  isSuperseded,
  newGame,
  nextGame,
  seedOf,
} from './page-games.js';

/**
 * Why a game has come up: the page's properties, storage, another tab, a backup, online play, a request of the
 * player's or a script's, or a correction of the game in hand.
 */
export type Origin = 'page' | 'storage' | 'other-tab' | 'backup' | 'online' | 'request' | 'correction';

/** What the screen says about a game besides its state. */
export interface GameFacts {
  readonly dailyDate?: string;
  readonly assisted: boolean;
}

interface SwitchOptions {
  wait?: boolean;
  origin?: 'request' | 'backup';
  /** Whether a script or a link has brought the game up, and no choice of the player's. */
  unasked?: boolean;
}

export const isTodaysFirstTry = (game: Game): boolean => seedOf(game) === dailySeed() && !game.practice;

/** Whether the daily button would bring this game back, so that it can give way to another at no cost. */
export const canBeReopened = (page: PageConfig, game: Game): boolean =>
  isTodaysFirstTry(game) && !page.hidden.has('daily');

/** Keeps the game in play in step with the page, storage and other tabs. It stores each move. */
export class CurrentGame {
  /** The player's own game. */
  game!: Game;
  /** The engine that a script set last. Its seed is the script's choice, whatever date it names. */
  adoptedEngine?: YahtzeeEngine;
  /** Whether anybody has moved or asked for a game since this storage was opened. */
  isTouched = false;
  #facts!: GameFacts;
  /** An online game that is on the table. The player's own waits under it, and stays in step with storage. */
  #cover?: Game;
  /** The state that storage has, or that needs no storing. */
  #savedState?: GameState;
  #savedMoves: readonly Move[] = [];
  /** The state in which the game lost its key. Until it moves on, it still belongs under that key. */
  #stateUnderOldKey?: GameState;
  #connected = false;
  #unsubscribe?: () => void;

  constructor(
    public page: PageConfig,
    public data: PlayerData,
    private readonly onReplace: (origin: Origin) => void,
  ) {}

  /** The game on the table. */
  get shown(): Game {
    return this.#cover ?? this.game;
  }

  get facts(): GameFacts {
    return this.#cover ? { assisted: false } : this.#facts;
  }

  /** The name of the person at this screen. It is empty if nothing says. */
  get ownName(): string {
    const { id, engine } = this.game;
    return this.#givenName || (id && loneName(engine.players)) || loneName(this.page.players) || '';
  }

  /** The statistics as they are shown. */
  get statistics(): Statistics {
    return withUnnamedAs(this.data.statistics.value, this.#givenName);
  }

  /** Whether the next visit will know of this one. If not, nothing can be called a first or a best. */
  get isRemembered(): boolean {
    return !this.page.noStorage && !this.data.history.isBlocked;
  }

  get #givenName(): string {
    return fitName(this.data.settings.value.name || this.page.playerName);
  }

  /** Puts an online game on the table or, without one, goes back to the player's own. */
  cover(game: Game | undefined): void {
    if (game === this.#cover) return;
    this.#cover = game;
    this.onReplace('online');
  }

  /** Opens the first game. An engine that a script has set already wins over a stored game. */
  open(adopted?: YahtzeeEngine): void {
    this.data.game.refresh();
    const stored = this.data.game.value;
    this.adoptedEngine = adopted;
    if (adopted) {
      this.#replace(adoptedGame(this.page, adopted), 'page');
      if (this.#mayWriteUnasked) this.#write();
      this.isTouched = true;
    } else if (stored) {
      this.#restore(stored, 'storage');
    } else {
      this.#openPageGame();
    }
  }

  /** Brings the game in line with the page, as far as that costs nobody a game. */
  followPage(page: PageConfig, data: PlayerData): void {
    const isNewDay = wantsDaily(page) && isSuperseded(page, this.game);
    const isNewContest = page.oneGame && (!this.page.oneGame || page.seed !== this.page.seed || isNewDay);
    const isOtherPage = JSON.stringify(basisOf(page)) !== JSON.stringify(basisOf(this.page));
    // What somebody has just played under the default key goes with them to a key that the page gives late.
    const goesAlong = usesDefaultKey(this.page) && this.isTouched;
    this.page = page;
    if (data !== this.data) this.#changeStorage(data, goesAlong);
    // A script or a framework may set the attributes only after the stored game has been looked for.
    else if (isOtherPage && usesDefaultKey(page) && !this.isTouched && !isNewDay) this.open();
    // Storage may have the new seed's game already, if the page has just changed its key as well.
    else if (isNewContest) this.#restore(this.data.game.value ?? this.game, 'storage');
    else this.#applyPageChanges();
  }

  /** Takes up a new name, and news of an earlier first try at the daily game. */
  followData(): void {
    const { game } = this;
    if (this.#nameOwnSeat(game)) this.#replace(game, 'page');
    if (game.practice || !checkDailyTry(this.data, game).practice) return;
    this.#save();
    this.#announce('backup');
  }

  /** Takes up the game of another tab that has played on. Returns whether there was one. */
  followOtherTab(): boolean {
    const stored = this.#readStored();
    if (!stored || this.#isAnotherPages(stored)) return false;
    this.#restore(stored, 'other-tab');
    return true;
  }

  /** Listens to the engine only while in the page, so that an engine that outlives the element doesn't keep it. */
  setConnected(connected: boolean): void {
    this.#connected = connected;
    this.#subscribe();
    // A script may have played on while the element was out of the page.
    if (connected && !this.followOtherTab()) this.#saveIfChanged();
  }

  /** Brings up another game. With `wait`, a game in progress is kept for later. Without it, that game is dropped. */
  switchTo(makeGame: () => Game, { wait = false, origin = 'request', unasked }: SwitchOptions = {}): void {
    if (this.followOtherTab()) return;
    // A listener of the page's may ask for a new game before this one's last move has reached ours.
    this.#saveIfChanged();
    const leaving = this.game;
    // Nobody has been asked about a game that is out of sight.
    const waits =
      (wait || (!!this.#cover && origin === 'request')) &&
      leaving.engine.state.status === 'playing' &&
      !canBeReopened(this.page, leaving);
    const writes = !unasked || this.#mayWriteUnasked;
    if (writes) this.data.history.update((history) => noteLeft(history, leaving.engine.toJSON(), leaving.id));
    const game = makeGame();
    // Each of the two is written to its new place before it leaves its old one, in case storage fills up in between.
    if (waits) this.data.waiting.update((waiting) => withGame(waiting, leaving));
    this.#setGame(game);
    this.isTouched = true;
    if (writes) this.#write(leaving.id);
    this.data.waiting.update((waiting) => withoutGame(waiting, game));
    if (origin === 'request') this.#cover = undefined;
    this.#announce(origin);
  }

  /** Changes the game in hand, which stays the same game for the statistics. */
  correct(change: (engine: YahtzeeEngine) => YahtzeeEngine): void {
    if (this.followOtherTab()) return;
    this.#setGame(noteTakenBack({ ...this.game, engine: change(this.game.engine) }, this.#savedMoves));
    this.#write();
    this.#announce('correction');
  }

  markAssisted(): void {
    if (this.#facts.assisted) return;
    this.game.engine.markAssisted();
    this.#save();
  }

  /** The day's first try in place of a daily game, if there has been one. */
  orFirstTry(game: Game): Game {
    const seed = seedOf(game);
    if (!dailyDate(seed) || game.practice) return game;
    this.data.history.refresh();
    const first = firstTry(this.data.history.value, seed);
    if (!first) return game;
    const challengedLate = first.challenge ? first.challengedLate : !!game.challenge;
    return { ...first, basis: game.basis, challenge: game.challenge ?? first.challenge, challengedLate };
  }

  /** Stores the game, unless another tab has played on. In that case its game takes this one's place. */
  #save(): void {
    if (this.followOtherTab()) return;
    if (this.game.practice) markRehearsed(this.data, this.game);
    this.#write();
  }

  #saveIfChanged(): void {
    if (this.game.engine.state !== this.#savedState) this.#write();
  }

  /** A page that hasn't asked for storage leaves nothing in the browser of somebody who has never played. */
  get #mayWriteUnasked(): boolean {
    return !usesDefaultKey(this.page) || !!this.data.game.value;
  }

  #write(leftId?: string): void {
    this.isTouched = true;
    // Only an assisted game can have had an undo.
    const { assisted } = this.game.engine.toJSON();
    this.#take(assisted ? noteTakenBack(this.game, this.#savedMoves) : this.game);
    recordGame(this.data, this.game, !this.page.hidden.has('review'));
    this.#store(leftId);
  }

  /** `leftId` is that of a game that the caller has dropped or put away itself. */
  #store(leftId?: string): void {
    const stored = this.data.game.value;
    if (stored && ![this.game.id, leftId].includes(stored.id) && isForeign(this.page, stored)) this.#keep(stored);
    this.data.game.set(this.game);
    this.#stopWaiting();
  }

  /** Puts another page's game with those that wait, if it is in progress. */
  #keep(game: Game): void {
    if (game.engine.state.status !== 'playing') return;
    this.data.waiting.update((waiting) =>
      waiting.some((other) => includes(other, game)) ? waiting : withGame(waiting, game),
    );
  }

  /** Another page that shares the key may have put this game with those that wait. */
  #stopWaiting(): void {
    this.data.waiting.update((waiting) => withoutGame(waiting, this.game));
  }

  /** The game in hand stays this page's when the attributes change, unless the page is a contest. */
  #isAnotherPages(game: Game): boolean {
    return isForeign(this.page, game) && (this.page.oneGame || game.id !== this.game.id);
  }

  /** A script's engine keeps the names that the script gave it. */
  #nameOwnSeat(game: Game): boolean {
    return game.engine !== this.adoptedEngine && nameOwnSeat(game, this.#givenName, this.page.players);
  }

  #readStored(): Game | undefined {
    return this.data.game.refresh() ? this.data.game.value : undefined;
  }

  #take(game: Game): void {
    const { seed, assisted, moves } = game.engine.toJSON();
    this.#savedMoves = moves;
    const mayBeReplay = !!dailyDate(seed) && moves.length > 0 && !this.isRemembered;
    this.game = checkDailyTry(this.data, mayBeReplay ? { ...game, practice: true } : game);
    this.#facts = { dailyDate: dailyDate(seed), assisted: !!assisted };
    this.#savedState = game.engine.state;
  }

  #setGame(game: Game): void {
    this.#nameOwnSeat(game);
    this.#take({ ...game, leftAt: undefined });
    this.#subscribe();
  }

  #replace(game: Game, origin: Origin): void {
    this.#setGame(game);
    this.#announce(origin);
  }

  #announce(origin: Origin): void {
    if (!this.#cover) this.onReplace(origin);
  }

  /** This listener comes before the match's, so a move is stored before it shows and a reload gives no free roll. */
  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#connected ? this.game.engine.subscribe(() => this.#save()) : undefined;
  }

  #restore(stored: Game, origin: Origin): void {
    const game = checkDailyTry(this.data, stored);
    // The page may have closed before the result was counted.
    if (origin === 'storage') recordGame(this.data, game, !this.page.hidden.has('review'));
    const mustWait = origin === 'storage' && isForeign(this.page, game);
    if (mustWait) this.#keep(game);
    if (mustWait || (origin === 'storage' && isSuperseded(this.page, game))) return this.#openPageGame();
    this.#replace(game, origin);
    if (origin === 'storage') this.#stopWaiting();
    this.#applyPageChanges();
  }

  #changeStorage(data: PlayerData, goesAlong: boolean): void {
    const { state } = this.game.engine;
    const hadKey = (!!this.data.key && !goesAlong) || state === this.#stateUnderOldKey;
    const inPlay = state.status === 'playing';
    this.#stateUnderOldKey = data.key ? undefined : state;
    this.data = data;
    this.isTouched &&= !hadKey;
    const stored = this.#readStored();
    if (stored && (hadKey || !inPlay || stored.engine.state.status !== 'ready'))
      return this.#restore(stored, 'storage');
    // The game in hand stays under its own key, since the next key may be another person's.
    if (hadKey && data.key) return this.#openPageGame();
    if (state.status !== 'ready') this.#write();
  }

  #applyPageChanges(): void {
    const { game, page } = this;
    const isAdopted = game.engine === this.adoptedEngine;
    if (game.engine.state.status !== 'ready' || game.challenge) return;
    const ownSeed = seedOf(game);
    // A daily game that the player has chosen and not yet rolled moves on at midnight.
    const isStale =
      !!dailyDate(ownSeed) && ownSeed < dailySeed() && game.basis?.seed !== ownSeed && !game.practice && !isAdopted;
    if (!isStale && !changedByPage(page, game).length) return;
    const seed = isStale ? dailySeed() : ownSeed;
    this.#replace(this.orFirstTry(nextGame(page, game, seed.length > MAX_SEED_LENGTH ? undefined : seed)), 'page');
  }

  #openPageGame(): void {
    const { page, data } = this;
    const stored = data.game.value;
    // Another page that shares the key may have made this one's game wait.
    const isShared = page.oneGame ? !!page.seed : !!stored && isForeign(page, stored);
    const isOwn = (game: Game): boolean => !isForeign(page, game) && !isSuperseded(page, game);
    const begun = isShared ? data.waiting.value.findLast(isOwn) : undefined;
    const game = this.orFirstTry(begun ?? newGame(page));
    this.#replace(game, game.engine.state.status === 'ready' ? 'page' : 'storage');
    if (begun) this.#store();
  }
}
