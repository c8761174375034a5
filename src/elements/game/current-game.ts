import { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed, MAX_SEED_LENGTH, randomSeed } from '../../engine/seed.js';
import type { EngineOptions, GameState } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { Basis, Game } from '../../storage/game.js';
import { firstTry, noteLeft } from '../../storage/history.js';
import type { PlayerData } from '../../storage/player-data.js';
import { checkDailyTry, checkImport, recordGame } from '../../storage/record-game.js';
import { pageSeed, wantsDaily, type PageConfig } from './attributes.js';

/** Why a game has come up: the page's properties, storage, another tab, or a request of the player's or a script's. */
export type Origin = 'page' | 'storage' | 'other-tab' | 'request';

/** What the screen says about a game besides its state. */
export interface GameFacts {
  readonly dailyDate?: string;
  readonly assisted: boolean;
}

function basisOf(page: PageConfig): Basis {
  const unless = (usual: string, text: string): string | undefined => (text === usual ? undefined : text);
  return {
    rules: unless('"simple"', JSON.stringify(rulesToJSON(page.rules))),
    players: unless('[{"name":"Player 1"}]', JSON.stringify(page.players)),
    seed: pageSeed(page),
  };
}

/** Whether a stored game should give way to today's daily game: one from an earlier day, or begun after it, that has nothing to lose. */
function isFromEarlierDay({ engine, basis }: Game): boolean {
  const { seed } = engine.toJSON();
  const { status, canUndo } = engine.state;
  if (dailyDate(seed)) return seed < dailySeed() && status !== 'playing';
  return !!basis?.seed && !!dailyDate(basis.seed) && basis.seed < dailySeed() && !canUndo;
}

/** Decides which game is in play: the page's, a stored one, another tab's or an adopted one. It stores each move. */
export class CurrentGame {
  game!: Game;
  facts!: GameFacts;
  #page: PageConfig;
  #data: PlayerData;
  /** The state that storage has, or that needs no storing. */
  #savedState?: GameState;
  #connected = false;
  #unsubscribe?: () => void;

  constructor(
    page: PageConfig,
    data: PlayerData,
    private readonly onReplace: (origin: Origin) => void,
  ) {
    this.#page = page;
    this.#data = data;
  }

  /** Opens the first game. An engine that a script has set already wins over a stored game. */
  open(adopted?: YahtzeeEngine): void {
    const stored = this.#readStored();
    if (adopted) {
      this.#replace(this.#adopted(adopted), 'page');
      this.#write();
    } else if (stored) {
      this.#restore(stored, 'storage');
    } else {
      this.#openPageGame();
    }
  }

  /** Brings the game in line with the page, as far as that costs nobody a game. */
  followPage(page: PageConfig, data: PlayerData): void {
    this.#page = page;
    if (data !== this.#data) this.#changeStorage(data);
    else this.#applyPageChanges();
  }

  /** Takes up the game of another tab that has played on. Returns whether there was one. */
  followOtherTab(): boolean {
    const stored = this.#readStored();
    if (stored) this.#restore(stored, 'other-tab');
    return !!stored;
  }

  /** Listens to the engine only while in the page, so that an engine that outlives the element doesn't keep it. */
  setConnected(connected: boolean): void {
    this.#connected = connected;
    this.#subscribe();
    // A script may have played on while the element was out of the page.
    if (connected && !this.followOtherTab()) this.#saveIfChanged();
  }

  /** Starts a game as the page says, or with these options in their place. */
  startFresh(options?: EngineOptions): void {
    this.#request(() => this.#newGame(options));
  }

  /** Starts a game like this one, on fresh dice. */
  startNext(): void {
    this.#request(() => this.#orFirstTry(this.#nextGame()));
  }

  /** Brings up today's daily game: the first try if there has been one. With a date, starts a practice try at that day's. */
  openDaily(practiceDate?: string): void {
    const seed = practiceDate ? `daily-${practiceDate}` : dailySeed();
    const game = this.#newGame({ seed, players: undefined });
    this.#request(() => (practiceDate ? { ...game, practice: true } : this.#orFirstTry(game)));
  }

  adopt(engine: YahtzeeEngine): void {
    if (engine !== this.game.engine) this.#request(() => this.#adopted(engine));
  }

  import({ engine, id, practice }: Game): void {
    this.#request(() => checkImport(this.#data, { ...this.#adopted(engine, id), practice }));
  }

  markAssisted(): void {
    if (this.facts.assisted) return;
    this.game.engine.markAssisted();
    this.#save();
  }

  /** Stores the game, unless another tab has played on. In that case its game takes this one's place. */
  #save(): void {
    if (!this.followOtherTab()) this.#write();
  }

  #saveIfChanged(): void {
    if (this.game.engine.state !== this.#savedState) this.#write();
  }

  #write(): void {
    this.#take(this.game);
    recordGame(this.#data, this.game, this.#page.coach !== 'off');
    this.#data.game.set(this.game);
  }

  #readStored(): Game | undefined {
    return this.#data.game.refresh() ? this.#data.game.value : undefined;
  }

  #request(makeGame: () => Game): void {
    if (this.followOtherTab()) return;
    // A listener of the page's may ask for a new game before this one's last move has reached ours.
    this.#saveIfChanged();
    this.#data.history.update((history) => noteLeft(history, this.game.engine.toJSON()));
    this.#setGame(makeGame());
    this.#write();
    this.onReplace('request');
  }

  #setGame(game: Game): void {
    this.#take(game);
    this.#subscribe();
  }

  #take(game: Game): void {
    const { seed, assisted } = game.engine.toJSON();
    this.game = checkDailyTry(this.#data, game);
    this.facts = { dailyDate: dailyDate(seed), assisted: !!assisted };
    this.#savedState = game.engine.state;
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

  #restore(stored: Game, origin: Origin): void {
    const { status } = stored.engine.state;
    const game = checkDailyTry(this.#data, stored);
    // The page may have closed before the result was counted.
    if (origin === 'storage') recordGame(this.#data, game, this.#page.coach !== 'off');
    if (wantsDaily(this.#page) && isFromEarlierDay(game)) return this.#openPageGame();
    this.#replace(status === 'ready' && origin === 'storage' ? this.#orFirstTry(game) : game, origin);
    this.#applyPageChanges();
  }

  #changeStorage(data: PlayerData): void {
    const hadKey = !!this.#data.key;
    const inPlay = this.game.engine.state.status === 'playing';
    this.#data = data;
    const stored = this.#readStored();
    if (stored && (hadKey || !inPlay || stored.engine.state.status !== 'ready'))
      return this.#restore(stored, 'storage');
    // The game in hand stays under its own key, since the next key may be another person's.
    if (hadKey && data.key) return this.#openPageGame();
    if (inPlay) this.#write();
  }

  #applyPageChanges(): void {
    const { engine } = this.game;
    if (engine.state.status !== 'ready' || !this.#changedByPage().length) return;
    const { seed } = engine.toJSON();
    this.#replace(this.#orFirstTry(this.#nextGame(seed.length > MAX_SEED_LENGTH ? undefined : seed)), 'page');
  }

  #openPageGame(): void {
    const game = this.#orFirstTry(this.#newGame());
    this.#replace(game, game.engine.state.status === 'ready' ? 'page' : 'storage');
  }

  /** What the page has changed since this game began. */
  #changedByPage(): (keyof Basis)[] {
    const now = basisOf(this.#page);
    return (Object.keys(now) as (keyof Basis)[]).filter((name) => now[name] !== this.game.basis?.[name]);
  }

  #newGame(options?: EngineOptions): Game {
    const { rules, players } = this.#page;
    return this.#adopted(new YahtzeeEngine({ rules, players, seed: pageSeed(this.#page), ...options }));
  }

  /** A game like this one, but for what the page has changed. */
  #nextGame(seed?: string): Game {
    const { rules, players } = this.game.engine;
    const same: EngineOptions = { rules, players, seed };
    for (const name of this.#changedByPage()) delete same[name];
    return this.#newGame(same);
  }

  #adopted(engine: YahtzeeEngine, id: string = randomSeed()): Game {
    // A game that arrives finished was not played here, and without an id it stays out of the statistics.
    return { engine, id: engine.state.status === 'over' ? '' : id, practice: false, basis: basisOf(this.#page) };
  }

  /** The day's first try in place of a daily game, if there has been one. */
  #orFirstTry(game: Game): Game {
    const { seed } = game.engine.toJSON();
    if (!dailyDate(seed)) return game;
    this.#data.history.refresh();
    const first = firstTry(this.#data.history.value, seed);
    return first ? { ...first, basis: game.basis } : game;
  }
}
