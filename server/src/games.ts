import { LRUCache } from 'lru-cache';
import type { EventRow } from './database/schema.js';
import { Conflict, type Store } from './database/store.js';
import { hasExpired } from './expiry.js';
import { Game } from './game.js';
import { Refusal, statusOf, unavailable, unknownGame } from './refusal.js';
import type { ActionRequest } from './requests.js';
import { hash, randomId, tokenFor } from './secrets.js';

/** How many events the games in memory may have between them. */
const CACHED_EVENTS = 100_000;
/** A game takes as much memory as about this many events before it has any. Large house rules take more. */
const EVENTS_PER_EMPTY_GAME = 50;
/** A request that has waited or raced for this long gives up. */
const PATIENCE_MS = 5000;

/** Runs the commit of a new game, or refuses to. */
export type NewGameGuard = (commit: () => Promise<void>) => Promise<void>;

/** Carries out requests, one at a time for each game. It keeps recent games in memory, so that a move needs no read. */
export class Games {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, Game>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: (game) => game.length + EVENTS_PER_EMPTY_GAME,
  });
  /** The end of the line of requests for each game that has any. */
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.#store = store;
    // The database that comes back may be an older copy.
    store.on('reconnect', () => this.#cache.clear());
  }

  async create(rules: unknown, name: string, guard: NewGameGuard) {
    const game = new Game(randomId());
    const token = randomId();
    game.create(rules, name, hash(token));
    await guard(() => this.#store.append(game.takeUnsaved()));
    this.#cache.set(game.id, game);
    return { game: game.id, seat: 0, token };
  }

  /** A join that repeats an earlier one's `secret` gets the same answer. */
  async join(id: string, name: string, secret: string = randomId()) {
    const token = tokenFor(id, secret);
    const tokenHash = hash(token);
    const { result: seat } = await this.#change(id, (game) => game.seatOf(tokenHash) ?? game.join(name, tokenHash));
    return { seat, token };
  }

  /** Gives the rows that the action added to this game, now or when it was first sent. */
  async act(id: string, token: string, request: ActionRequest, guard: NewGameGuard): Promise<EventRow[]> {
    const tokenHash = hash(token);
    const act = (game: Game) => {
      const seat = game.seatOf(tokenHash);
      if (seat === undefined) throw new Refusal('bad-token', 'This token belongs to no seat in this game.');
      return game.act(seat, request);
    };
    const { result: first, rows } = await this.#change(id, act, request.action.type === 'rematch' ? guard : undefined);
    if (rows.length) return rows.filter(({ game }) => game === id);

    const stored = await this.#store.readAfter(id, first - 1);
    const nextAction = stored.findIndex((row, index) => index > 0 && (row.action_id || row.token_hash));
    return nextAction < 0 ? stored : stored.slice(0, nextAction);
  }

  /** Lets `decide` change the game, and commits the change. If another process was first, it decides again. */
  #change<T>(id: string, decide: (game: Game) => T, guard: NewGameGuard = (commit) => commit()) {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#inLine(id, async () => {
      while (performance.now() < deadline) {
        const { game, result } = await this.#decide(id, decide);
        const rows = game.takeUnsaved();
        try {
          if (rows.length) await guard(() => this.#store.append(rows));
        } catch (error) {
          if (error instanceof Conflict) continue;
          throw error;
        }
        this.#cache.set(id, game);
        return { result, rows };
      }
      throw unavailable(new Error('A request waited too long for its game.'));
    });
  }

  /** The game that it gives is out of the cache, so that a change which fails to commit is forgotten with it. */
  async #decide<T>(id: string, decide: (game: Game) => T): Promise<{ game: Game; result: T }> {
    const cached = this.#cache.get(id);
    this.#cache.delete(id);
    try {
      if (cached && !hasExpired(cached.changedAt)) return { game: cached, result: decide(cached) };
    } catch (error) {
      // Another process may have moved the game on, so a refusal counts only after a look at the database.
      if (!statusOf(error)) throw error;
    }
    const game = await this.#catchUp(cached ?? new Game(id));
    try {
      return { game, result: decide(game) };
    } catch (error) {
      if (statusOf(error)) this.#cache.set(id, game);
      throw error;
    }
  }

  async #catchUp(game: Game): Promise<Game> {
    const rows = await this.#store.readFrom(game.id, game.length);
    // The database no longer has the latest event in memory: it has been restored, or the game has been deleted.
    if (game.length && rows.shift()?.at !== game.changedAt) return this.#catchUp(new Game(game.id));
    game.replay(rows);
    if (!game.length || hasExpired(game.changedAt)) throw unknownGame();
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
