import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { EventRow, Statement } from './database/schema.js';
import { Conflict, type Store } from './database/store.js';
import { Game, type Addition } from './game.js';
import { statusOf, unavailable, unknownGame } from './refusal.js';

/** The memory for games, which holds about 25,000 of three players. A move in any other costs one more query. */
const CACHE_BYTES = 75_000_000;
/** A game stays in memory for this long after its latest event, so none there has expired. */
const CACHE_MS = 24 * 60 * 60_000;
/** A request that has waited or raced for this long gives up. */
const PATIENCE_MS = 5000;

/** Runs the commit of a new game, or refuses to. */
export type NewGameGuard = (commit: () => Promise<void>) => Promise<void>;

/** Gives the statements that keep other tables in step with a game's new events. They are committed together. */
export type Companion = (addition: Addition) => Statement[];

/** What a request does to a game. */
interface Change {
  /** Changes the game, or throws a refusal. Any statements that it gives are committed with the game's events. */
  decide(game: Game): Promise<Statement[] | void>;
  /** The rows that the request added when it was sent before, if it was. */
  findEarlier?(game: Game): Promise<EventRow[] | undefined>;
  guard?: NewGameGuard;
}

const unguarded: NewGameGuard = (commit) => commit();

/**
 * Carries out requests, one at a time for each game. It keeps recent games in memory, so that a move needs no read. It
 * emits `commit` for what this process has stored.
 */
export class Games extends EventEmitter<{ commit: [Addition] }> {
  readonly companions: Companion[] = [];
  readonly #store: Store;
  readonly #cache = new LRUCache<string, Game>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (game) => game.size,
    ttl: CACHE_MS,
  });
  /** The end of the line of requests for each game that has any. */
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    super();
    this.#store = store;
    // The database that comes back may be an older copy.
    store.on('reconnect', () => this.#cache.clear());
    store.on('change', (game) => this.#cache.delete(game));
  }

  /** Stores a game that has been made in memory. Throws a `Conflict` if its id is taken. */
  async add(game: Game, statements: Statement[] = [], guard: NewGameGuard = unguarded): Promise<void> {
    await this.#commit(game.takeUnsaved(), statements, guard);
  }

  /** A game as the database has it, even if it has expired and is yet to be deleted. It is not for changing. */
  async read(id: string): Promise<Game | undefined> {
    return (await this.#load(id))?.game;
  }

  /** Commits a change, and gives the rows that it added to this game. If another process was first, it decides again. */
  change(id: string, { decide, findEarlier, guard = unguarded }: Change): Promise<readonly EventRow[]> {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#inLine(id, async () => {
      while (performance.now() < deadline) {
        // The game is out of the cache meanwhile, so that a change which fails to commit is forgotten with it.
        const cached = this.#cache.get(id);
        this.#cache.delete(id);
        const game = cached ?? (await this.#loadForChange(id));
        try {
          const statements = await decide(game);
          const additions = game.takeUnsaved();
          if (additions.length) {
            await this.#commit(additions, statements ?? [], guard);
            return additions[0].rows;
          }
          // Like a refusal, "nothing to do" may rest on a game that is out of date.
          if (!cached) return [];
        } catch (error) {
          const isConflict = error instanceof Conflict;
          if (!isConflict && (statusOf(error) ?? 500) >= 500) throw error;
          // Another process may have moved the game on, so a refusal counts only after a look at the database.
          if (cached && !isConflict) continue;
          const earlier = await findEarlier?.(game);
          if (earlier) return earlier;
          if (!isConflict) throw error;
        }
      }
      throw unavailable(new Error('A request waited too long for its game.'));
    });
  }

  async #commit(additions: Addition[], own: Statement[], guard: NewGameGuard): Promise<void> {
    const rows = additions.flatMap((addition) => addition.rows);
    const statements = additions.flatMap((addition) => this.companions.flatMap((companion) => companion(addition)));
    await guard(() => this.#store.append({ rows, statements: [...own, ...statements] }));
    const [{ game }] = additions;
    this.#cache.set(game.id, game);
    for (const addition of additions) this.emit('commit', addition);
  }

  async #loadForChange(id: string): Promise<Game> {
    const loaded = await this.#load(id);
    if (!loaded || loaded.idleMinutes > this.#store.keepMinutes) throw unknownGame();
    return loaded.game;
  }

  /** Reads the first event, the latest position and the few events after it. Without a position it reads them all. */
  async #load(id: string): Promise<{ game: Game; idleMinutes: number } | undefined> {
    const { rows, idleMinutes } = await this.#store.readEnds(id);
    if (!rows.length) return;
    const game = new Game(id);
    await game.replay(rows.slice(0, 1));
    game.skipTo(rows.findLast(({ position }) => position) ?? rows[0]);
    const rest = rows.filter(({ n }) => n > game.length);
    if (!rest.length || rest[0].n === game.length + 1) await game.replay(rest);
    else for await (const page of await this.#store.readAfter(id, game.length)) await game.replay(page);
    return { game, idleMinutes };
  }

  #inLine<T>(id: string, work: () => Promise<T>): Promise<T> {
    const done = this.#lines.get(id)?.then(work) ?? work();
    const leave = () => this.#lines.get(id) === end && this.#lines.delete(id);
    const end: Promise<unknown> = done.then(leave, leave);
    this.#lines.set(id, end);
    return done;
  }
}
