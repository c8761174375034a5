import { LRUCache } from 'lru-cache';
import type { EventRow } from './database/schema.js';
import { Conflict, type Store } from './database/store.js';
import { actionKey, Game, type ActionRequest, type NewGame } from './game.js';
import { Refusal, statusOf, unavailable, unknownGame } from './refusal.js';
import { hash, randomId, tokenFor } from './secrets.js';

/** The memory for games, which holds about 25,000 of three players. A move in any other costs one more query. */
const CACHE_BYTES = 75_000_000;
/** A game stays in memory for this long after its latest event, so none there has expired. */
const CACHE_MS = 24 * 60 * 60_000;
/** A request that has waited or raced for this long gives up. */
const PATIENCE_MS = 5000;

/** Runs the commit of a new game, or refuses to. */
export type NewGameGuard = (commit: () => Promise<void>) => Promise<void>;

/** What a request does to a game. */
interface Change {
  /** Changes the game, or throws a refusal. */
  decide(game: Game): void | Promise<void>;
  /** The rows that the request added when it was sent before, if it was. */
  findEarlier?(game: Game): Promise<EventRow[] | undefined>;
  guard?: NewGameGuard;
}

/** Carries out requests, one at a time for each game. It keeps recent games in memory, so that a move needs no read. */
export class Games {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, Game>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (game) => game.size,
    ttl: CACHE_MS,
  });
  /** The end of the line of requests for each game that has any. */
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.#store = store;
    // The database that comes back may be an older copy.
    store.on('reconnect', () => this.#cache.clear());
    store.on('change', (game) => this.#cache.delete(game));
  }

  async create(request: NewGame, guard: NewGameGuard) {
    const game = new Game(randomId());
    const token = randomId();
    game.create(request, hash(token));
    await guard(() => this.#store.append(game.takeUnsaved()));
    this.#cache.set(game.id, game);
    return { game: game.id, seat: 0, token };
  }

  /** A join that repeats an earlier one's `secret` gets the same answer. */
  async join(id: string, name: string, secret: string = randomId()) {
    const token = tokenFor(id, secret);
    const tokenHash = hash(token);
    let seat: number | undefined;
    await this.#change(id, { decide: (game) => void (seat = game.seatOf(tokenHash) ?? game.join(name, tokenHash)) });
    return { seat, token };
  }

  /** Gives the rows that the action added to this game, now or when it was first sent. */
  async act(id: string, token: string, request: ActionRequest, guard: NewGameGuard): Promise<EventRow[]> {
    const tokenHash = hash(token);
    const seatIn = (game: Game): number => {
      const seat = game.seatOf(tokenHash);
      if (seat === undefined) throw new Refusal('bad-token', 'This token belongs to no seat in this game.');
      return seat;
    };
    const rows = await this.#change(id, {
      decide: (game) => game.act(seatIn(game), request),
      findEarlier: (game) => this.#store.readAction(id, actionKey(seatIn(game), request.id)),
      guard: request.action.type === 'rematch' ? guard : undefined,
    });
    return rows.filter(({ game }) => game === id);
  }

  /** Commits a change, and gives its rows. If another process was first, it decides again. */
  #change(id: string, { decide, findEarlier, guard = (commit) => commit() }: Change): Promise<EventRow[]> {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#inLine(id, async () => {
      while (performance.now() < deadline) {
        // The game is out of the cache meanwhile, so that a change which fails to commit is forgotten with it.
        const cached = this.#cache.get(id);
        this.#cache.delete(id);
        const game = cached ?? (await this.#load(id));
        try {
          await decide(game);
          const rows = game.takeUnsaved();
          if (!rows.length) return rows;
          await guard(() => this.#store.append(rows));
          this.#cache.set(id, game);
          return rows;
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

  /** Reads the first event, the latest position and the few events after it. Without a position it reads them all. */
  async #load(id: string): Promise<Game> {
    const { rows, idleMinutes } = await this.#store.readEnds(id);
    if (!rows.length || idleMinutes > this.#store.keepMinutes) throw unknownGame();
    const game = new Game(id);
    await game.replay(rows.slice(0, 1));
    game.skipTo(rows.findLast(({ position }) => position) ?? rows[0]);
    const rest = rows.filter(({ n }) => n > game.length);
    if (!rest.length || rest[0].n === game.length + 1) await game.replay(rest);
    else for await (const page of await this.#store.readAfter(id, game.length)) await game.replay(page);
    return game;
  }

  #inLine<T>(id: string, work: () => Promise<T>): Promise<T> {
    const done = this.#lines.get(id)?.then(work) ?? work();
    const leave = () => this.#lines.get(id) === end && this.#lines.delete(id);
    const end: Promise<unknown> = done.then(leave, leave);
    this.#lines.set(id, end);
    return done;
  }
}
