import type { YahtzeeEngine } from '../engine/engine.js';
import { localDay } from '../engine/seed.js';
import type { GameState, Move } from '../engine/types.js';
import { includes, noteTakenBack } from '../storage/copies.js';
import type { Game } from '../storage/game.js';
import type { PlayerData } from '../storage/player-data.js';
import { withGame, withoutGame } from '../storage/waiting.js';
import { canBeReopened } from './allowances.js';
import { chooseGame, isForeign, isSuperseded } from './choose-game.js';
import { usesDefaultKey, wantsDaily, type Config } from './config.js';
import { adoptedGame, attributesOf, newGame, nextGame } from './new-games.js';
import type { Origin } from './origin.js';
import { fitName, loneName, nameOwnSeat } from './own-name.js';
import type { GameRequest, GameSwitch } from './types.js';

/** Keeps the player's own game in step with the page, storage and other tabs. It stores each move. */
export class CurrentGame {
  game!: Game;
  /** The engine that a script set last. Its seed is the script's choice, whatever date it names. */
  adoptedEngine?: YahtzeeEngine;
  /** Whether anybody has moved or asked for a game since this storage was opened. */
  isTouched = false;
  /** The state that storage has, or that needs no storing. */
  #savedState?: GameState;
  #savedMoves: readonly Move[] = [];
  /** The state in which the game lost its key. Until it moves on, it still belongs under that key. */
  #stateUnderOldKey?: GameState;
  #connected = false;
  #unsubscribe?: () => void;

  constructor(
    public config: Config,
    public data: PlayerData,
    private readonly onReplace: (origin: Origin) => void,
    /** For the features that keep records of games. */
    private readonly dispatch: (request: GameRequest) => void,
  ) {}

  /** The name of the person at this screen. It is empty if nothing says. */
  get ownName(): string {
    const { id, engine } = this.game;
    return this.givenName || (id && loneName(engine.players)) || loneName(this.config.players) || '';
  }

  /** Whether the next visit will know of this one. If not, nothing can be called a first or a best. */
  get isRemembered(): boolean {
    return !this.config.noStorage && !this.data.settings.isBlocked;
  }

  get givenName(): string {
    return fitName(this.data.settings.value.name || this.config.playerName);
  }

  /** Opens the first game. An engine that a script has set already wins over a stored game. */
  open(adopted?: YahtzeeEngine): void {
    this.data.game.refresh();
    const stored = this.data.game.value;
    this.adoptedEngine = adopted;
    if (adopted) {
      this.#replace(adoptedGame(this.config, adopted), 'page');
      if (this.#mayWriteUnasked) this.#record();
      this.isTouched = true;
    } else {
      this.#restore(stored, 'storage');
    }
  }

  /** Brings the game in line with the page, as far as that costs nobody a game. */
  followConfig(config: Config, data: PlayerData): void {
    const isNewDay = wantsDaily(config) && isSuperseded(config, this.game, localDay());
    const isNewContest = config.oneGame && (!this.config.oneGame || config.seed !== this.config.seed || isNewDay);
    const isOtherPage = JSON.stringify(attributesOf(config)) !== JSON.stringify(attributesOf(this.config));
    // What somebody has just played under the default key goes with them to a key that the page gives late.
    const goesAlong = usesDefaultKey(this.config) && this.isTouched;
    this.config = config;
    if (data !== this.data) this.#changeStorage(data, goesAlong);
    // A script or a framework may set the attributes only after the stored game has been looked for.
    else if (isOtherPage && usesDefaultKey(config) && !this.isTouched && !isNewDay) this.open();
    // Storage may have the new seed's game already, if the page has just changed its key as well.
    else if (isNewContest) this.#restore(this.data.game.value ?? this.game, 'storage');
    else this.#bringUp(this.game, 'page');
  }

  /** Takes up a new name, and word of an earlier first try at the daily game. */
  followData(): void {
    const { game } = this;
    if (this.#nameOwnSeat(game)) this.#replace(game, 'page');
    const checked = this.#check(this.game, !this.isTouched && game.engine !== this.adoptedEngine);
    if (checked.engine !== game.engine) return this.#replace(checked, 'page');
    if (checked.practice === this.game.practice) return;
    this.#save();
    this.onReplace('backup');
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

  /** Brings up another game. */
  switchTo({ makeGame, wait, origin = 'request', unasked, mayResume }: GameSwitch): void {
    if (this.followOtherTab()) return;
    // A listener of the page's may ask for a new game before this one's last move has reached ours.
    this.#saveIfChanged();
    const leaving = this.game;
    const waits = wait && leaving.engine.state.status === 'playing' && !canBeReopened(this.config, leaving);
    const writes = !unasked || this.#mayWriteUnasked;
    if (writes) this.dispatch({ type: 'game-left', game: leaving });
    const game = this.#check(makeGame(), mayResume);
    // Each of the two is written to its new place before it leaves its old one, in case storage fills up in between.
    if (waits) this.data.waiting.update((waiting) => withGame(waiting, leaving));
    this.#setGame(game);
    this.isTouched = true;
    if (writes) this.#record(leaving.id);
    this.data.waiting.update((waiting) => withoutGame(waiting, game));
    this.onReplace(origin);
  }

  /** Changes the game in hand, which stays the same game for the statistics. */
  correct(change: (engine: YahtzeeEngine) => YahtzeeEngine): void {
    if (this.followOtherTab()) return;
    this.#setGame(noteTakenBack({ ...this.game, engine: change(this.game.engine) }, this.#savedMoves));
    this.#record();
    this.onReplace('correction');
  }

  markAssisted(): void {
    if (this.game.engine.assisted) return;
    this.game.engine.markAssisted();
    this.#save();
  }

  /** Stores the game, unless another tab has played on. In that case its game takes this one's place. */
  #save(): void {
    if (this.followOtherTab()) return;
    this.dispatch({ type: 'game-played', game: this.game });
    this.#record();
  }

  #saveIfChanged(): void {
    if (this.game.engine.state !== this.#savedState) this.#record();
  }

  /** A page that hasn't asked for storage leaves nothing in the browser of somebody who has never played. */
  get #mayWriteUnasked(): boolean {
    return !usesDefaultKey(this.config) || !!this.data.game.value;
  }

  /** Stores the game, and tells the features that keep records. */
  #record(leftId?: string): void {
    this.isTouched = true;
    // Only an assisted game can have had an undo.
    this.#remember(this.game.engine.assisted ? noteTakenBack(this.game, this.#savedMoves) : this.game);
    this.dispatch({ type: 'record-game', game: this.game });
    this.#writeGame(leftId);
  }

  /** `leftId` is that of a game that the caller has dropped or put away itself. */
  #writeGame(leftId?: string): void {
    const stored = this.data.game.value;
    if (stored && ![this.game.id, leftId].includes(stored.id) && isForeign(this.config, stored, localDay()))
      this.#putAside(stored);
    this.data.game.set(this.game);
    this.#stopWaiting();
  }

  /** Puts another page's game with those that wait, if it is in progress. */
  #putAside(game: Game): void {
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
    return isForeign(this.config, game, localDay()) && (this.config.oneGame || game.id !== this.game.id);
  }

  /** A script's engine keeps the names that the script gave it. */
  #nameOwnSeat(game: Game): boolean {
    return game.engine !== this.adoptedEngine && nameOwnSeat(game, this.givenName, this.config.players);
  }

  #readStored(): Game | undefined {
    return this.data.game.refresh() ? this.data.game.value : undefined;
  }

  /** The game as the records see it: it may be practice, or, with `mayResume`, give way to an earlier try at its dice. */
  #check(game: Game, mayResume: boolean = false): Game {
    let checked = game;
    this.dispatch({
      type: 'check-game',
      game,
      mayResume,
      onDone: (result) => (checked = result),
    });
    return checked;
  }

  /** Makes this the game in hand, and notes how far it has come. */
  #remember(game: Game): void {
    this.game = this.#check(game);
    const { moves, state } = this.game.engine;
    this.#savedMoves = moves;
    this.#savedState = state;
  }

  #setGame(game: Game): void {
    this.#nameOwnSeat(game);
    this.#remember({ ...game, leftAt: undefined });
    this.#subscribe();
  }

  #replace(game: Game, origin: Origin): void {
    this.#setGame(game);
    this.onReplace(origin);
  }

  /** This listener comes before the match's, so a move is stored before it shows and a reload gives no free roll. */
  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#connected ? this.game.engine.subscribe(() => this.#save()) : undefined;
  }

  #restore(game: Game | undefined, origin: 'storage' | 'other-tab'): void {
    if (game && origin === 'storage' && isForeign(this.config, game, localDay())) this.#putAside(game);
    this.#bringUp(game, origin);
  }

  /** Brings up this game, or the one that the page and the date ask for in its place. */
  #bringUp(game: Game | undefined, origin: Origin): void {
    const { config, data } = this;
    const from = origin === 'storage' ? 'stored' : game && game.engine === this.adoptedEngine ? 'script' : 'in-hand';
    const choice = chooseGame({ config, today: localDay(), game, from, waiting: data.waiting.value });
    if (choice.type === 'new') return this.#replace(this.#check(newGame(config), true), 'page');
    if (choice.type === 'renew')
      return this.#replace(this.#check(nextGame(config, choice.game, choice.seed), true), 'page');
    if (choice.game !== game) {
      this.#replace(choice.game, 'storage');
      this.#writeGame();
    } else if (origin !== 'page') {
      this.#replace(game, origin);
      if (origin === 'storage') this.#stopWaiting();
    }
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
    if (hadKey && data.key) return this.#restore(undefined, 'storage');
    if (state.status !== 'ready') this.#record();
  }
}
