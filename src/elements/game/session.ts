import type { ReactiveController } from 'lit';
import { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed, randomSeed } from '../../engine/seed.js';
import type { EngineOptions, Save } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { Table } from './table.js';

/** The page's `rules`, `players` and `seed` when a game began, as text. Left out where they were the default. */
type Basis = Partial<Record<'rules' | 'players' | 'seed', string>>;

/** A save as the element stores and exports it. The id lets statistics count a game once. */
export type StoredGame = Save & { table?: { id?: string; basis?: Basis } };

/** Decides which game is on the table, and keeps it in storage. */
export class Session implements ReactiveController {
  engine!: YahtzeeEngine;
  /** The game as it is stored. */
  save!: StoredGame;
  readonly #table: Table;
  #id = '';
  #basis?: Basis;

  constructor(table: Table) {
    this.#table = table;
    table.host.addController(this);
  }

  get dailyDate(): string | undefined {
    return dailyDate(this.save.seed);
  }

  hostConnected(): void {
    addEventListener('storage', this.#follow);
    // A page that comes back from the back-forward cache has missed storage events.
    addEventListener('pageshow', this.#follow);
    if (this.engine) this.#follow();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#follow);
    removeEventListener('pageshow', this.#follow);
  }

  /** Brings the game in line with the page's attributes, as far as that costs nobody a game. */
  sync(): void {
    const { host, store, settings } = this.#table;
    // Only a script can have put a game here before the first sync, and it stands.
    const adopted = this.engine && !this.#basis;
    this.#basis ??= this.#pageBasis();
    const key = `${host.storageKey || ''}`.trim();
    if (key !== store.key) {
      const hadKey = store.key;
      store.key = key;
      store.seen.clear();
      settings.follow();
      const stored = this.#readStored();
      const inHand = this.engine?.state.status === 'playing';
      if (stored && !adopted && (hadKey || !inHand || stored[1].moves.length)) this.#restore(stored);
      // The game in hand stays under its own key: the next one may be another person's.
      else if (hadKey && key) this.#put(this.#fromPage());
      else if (adopted || inHand) this.keep();
    }
    if (!this.engine) this.#put(this.#fromPage());
    else if (this.#changed().length && this.engine.state.status === 'ready') this.#put(this.#next(this.save.seed));
  }

  /** Starts a game as the attributes say, or with these options in their place. */
  startFresh(options?: EngineOptions): void {
    this.adopt(this.#fromPage(options));
  }

  /** Starts the game after this one. */
  startNext(): void {
    this.adopt(this.#next());
  }

  adopt(engine: YahtzeeEngine, id?: string): void {
    if (engine === this.engine) return;
    if (this.#basis) this.sync();
    if (this.#overtaken()) return;
    // A game that arrives finished was not played here, and without an id it stays out of the statistics.
    this.#put(engine, engine.state.status === 'over' ? '' : id, true);
  }

  /** Stores the game. If another tab has played on, takes up its game in place of this one and returns false. */
  keep(): boolean {
    if (this.#overtaken()) return false;
    this.#snapshot();
    this.#table.store.write('', this.save);
    return true;
  }

  #snapshot(): void {
    this.save = { ...this.engine.toJSON(), table: { id: this.#id, basis: this.#basis } };
  }

  #put(engine: YahtzeeEngine, id = randomSeed(), store = false, basis = this.#basis && this.#pageBasis()): void {
    const first = !this.engine && engine.state.status === 'ready';
    this.engine = engine;
    this.#id = id;
    this.#basis = basis;
    this.#snapshot();
    if (store) this.#table.store.write('', this.save);
    this.#table.show(first);
  }

  #pageBasis(): Basis {
    const { attributes } = this.#table;
    const unless = (usual: string, text: string): string | undefined => (text === usual ? undefined : text);
    return {
      rules: unless('"simple"', JSON.stringify(rulesToJSON(attributes.get('rules')))),
      players: unless('[{"name":"Player 1"}]', JSON.stringify(attributes.get('players'))),
      seed: attributes.seed,
    };
  }

  /** The attributes that the page has changed since this game began. */
  #changed(): (keyof Basis)[] {
    const now = this.#pageBasis();
    return (Object.keys(now) as (keyof Basis)[]).filter((name) => now[name] !== this.#basis?.[name]);
  }

  #fromPage(options?: EngineOptions): YahtzeeEngine {
    const { attributes } = this.#table;
    const { seed } = attributes;
    return new YahtzeeEngine({ rules: attributes.get('rules'), players: attributes.get('players'), seed, ...options });
  }

  /** A game like this one, but for what the page has changed. */
  #next(seed?: string): YahtzeeEngine {
    const same: EngineOptions = { rules: this.engine.rules, players: this.engine.players, seed };
    for (const name of this.#changed()) delete same[name];
    return this.#fromPage(same);
  }

  #readStored(): [YahtzeeEngine, StoredGame] | undefined {
    return this.#table.store.news('', (text) => [YahtzeeEngine.fromJSON(text), JSON.parse(text.trim())]);
  }

  #restore([engine, { table, seed }]: [YahtzeeEngine, StoredGame]): void {
    const id = typeof table?.id === 'string' ? table.id : seed;
    // An earlier day's daily game gives way, and so does a game begun after it in which no box is written.
    const begun = dailyDate(seed) ? seed : `${table?.basis?.seed}`;
    const outdated = this.#table.attributes.daily && dailyDate(begun) && begun < dailySeed() && !engine.state.canUndo;
    if (outdated) this.#put(this.#fromPage());
    else this.#put(engine, id, false, { ...table?.basis });
    // The page may have closed before the result was counted.
    if (engine.state.status === 'over') this.#table.count({ ...engine.toJSON(), table: { id } });
  }

  #overtaken(): boolean {
    const stored = this.#readStored();
    if (stored) this.#restore(stored);
    return !!stored;
  }

  readonly #follow = (): void => {
    this.#table.settings.follow();
    this.#overtaken();
    this.#table.update();
  };
}
