import type { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed, MAX_SEED_LENGTH } from '../../engine/seed.js';
import type { GameState, Move } from '../../engine/types.js';
import { noteTakenBack } from '../../storage/copies.js';
import type { Game } from '../../storage/game.js';
import { firstTry, noteLeft } from '../../storage/history.js';
import type { PlayerData } from '../../storage/player-data.js';
import { checkDailyTry, recordGame } from '../../storage/record-game.js';
import { withGame, withoutGame } from '../../storage/waiting.js';
import { wantsDaily, type PageConfig } from './attributes.js';
import { adoptedGame, changedByPage, isSuperseded, newGame, nextGame, seedOf } from './page-games.js';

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

  /** Puts an online game on the table or, without one, goes back to the player's own. */
  cover(game: Game | undefined): void {
    if (game === this.#cover) return;
    this.#cover = game;
    this.onReplace('online');
  }

  /** Opens the first game. An engine that a script has set already wins over a stored game. */
  open(adopted?: YahtzeeEngine): void {
    const stored = this.#readStored();
    this.adoptedEngine = adopted;
    if (adopted) {
      this.#replace(adoptedGame(this.page, adopted), 'page');
      this.#write();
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
    this.page = page;
    if (data !== this.data) this.#changeStorage(data);
    // Storage may have the new seed's game already, if the page has just changed its key as well.
    else if (isNewContest) this.#restore(this.data.game.value ?? this.game, 'storage');
    else this.#applyPageChanges();
  }

  /** Takes up the game of another tab that has played on. Returns whether there was one. */
  followOtherTab(): boolean {
    const stored = this.#readStored();
    if (!stored || this.#isOutsideContest(stored)) return false;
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
  switchTo(makeGame: () => Game, { wait = false, origin = 'request' }: SwitchOptions = {}): void {
    if (this.followOtherTab()) return;
    // A listener of the page's may ask for a new game before this one's last move has reached ours.
    this.#saveIfChanged();
    const leaving = this.game;
    // Nobody has been asked about a game that is out of sight.
    const waits =
      (wait || (!!this.#cover && origin === 'request')) &&
      leaving.engine.state.status === 'playing' &&
      !canBeReopened(this.page, leaving);
    this.data.history.update((history) => noteLeft(history, leaving.engine.toJSON(), leaving.id));
    const game = makeGame();
    // Each of the two is written to its new place before it leaves its old one, in case storage fills up in between.
    if (waits) this.data.waiting.update((waiting) => withGame(waiting, leaving));
    this.#setGame(game);
    this.#write();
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
    if (!this.followOtherTab()) this.#write();
  }

  #saveIfChanged(): void {
    if (this.game.engine.state !== this.#savedState) this.#write();
  }

  #write(): void {
    // Only an assisted game can have had an undo.
    const { assisted } = this.game.engine.toJSON();
    this.#take(assisted ? noteTakenBack(this.game, this.#savedMoves) : this.game);
    recordGame(this.data, this.game, !this.page.hidden.has('review'));
    const stored = this.data.game.value;
    // A contest may share its key with another page, or with the same page under another seed.
    const waits =
      stored?.engine.state.status === 'playing' && stored.id !== this.game.id && this.#isOutsideContest(stored);
    if (waits) this.data.waiting.update((waiting) => withGame(waiting, stored));
    this.data.game.set(this.game);
    if (this.page.oneGame) this.data.waiting.update((waiting) => withoutGame(waiting, this.game));
  }

  #isOutsideContest(game: Game): boolean {
    return this.page.oneGame && isSuperseded(this.page, game);
  }

  #readStored(): Game | undefined {
    return this.data.game.refresh() ? this.data.game.value : undefined;
  }

  #take(game: Game): void {
    const { seed, assisted, moves } = game.engine.toJSON();
    this.#savedMoves = moves;
    this.game = checkDailyTry(this.data, game);
    this.#facts = { dailyDate: dailyDate(seed), assisted: !!assisted };
    this.#savedState = game.engine.state;
  }

  #setGame(game: Game): void {
    this.#take(game);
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
    if (origin === 'storage' && isSuperseded(this.page, game)) return this.#openPageGame();
    this.#replace(game, origin);
    this.#applyPageChanges();
  }

  #changeStorage(data: PlayerData): void {
    const { state } = this.game.engine;
    const hadKey = !!this.data.key || state === this.#stateUnderOldKey;
    const inPlay = state.status === 'playing';
    this.#stateUnderOldKey = data.key ? undefined : state;
    this.data = data;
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
    const begun =
      page.oneGame && page.seed ? data.waiting.value.findLast((game) => !isSuperseded(page, game)) : undefined;
    const game = this.orFirstTry(begun ?? newGame(page));
    this.#replace(game, game.engine.state.status === 'ready' ? 'page' : 'storage');
  }
}
