import { LogError } from '../../src/online/protocol.js';
import type { EventRow, Statement } from './database/schema.js';
import type { Store } from './database/store.js';
import { untilCommitted } from './database/transactions.js';
import { actionKey, Game, type ActionRequest, type NewGame } from './game.js';
import type { Games, NewGameGuard } from './games.js';
import type { Player } from './players/identity.js';
import type { Seats } from './players/seats.js';
import { Refusal, unknownGame } from './refusal.js';
import { hash, randomId, tokenFor } from './secrets.js';
import type { Presences } from './table/presences.js';

/** Who is asking: a player, or a guest with a seat's token. */
export type Caller = Player | { readonly token: string };

interface Parts {
  readonly store: Store;
  readonly games: Games;
  readonly seats: Seats;
  readonly presences: Presences;
}

export const memberRefusal = (what: string): Refusal =>
  new Refusal('is-member', `A member plays under the site's login, and ${what}.`);

function nameFor(player?: Player, given?: string): string {
  const name = player?.isMember ? player.name : (given ?? player?.name);
  if (name === undefined) throw new Refusal('bad-request', 'Without a key, the body must have a "name".');
  return name;
}

/**
 * Gives people seats, and lets them act from there. A player's seat has a token like any other, but nobody is told it,
 * so that a device which is signed out keeps no way in.
 */
export class Seating {
  constructor(private readonly parts: Parts) {}

  create(request: Partial<NewGame>, player: Player | undefined, guard: NewGameGuard) {
    const { games, seats } = this.parts;
    return untilCommitted(async () => {
      const game = new Game(randomId());
      const token = randomId();
      game.create({ ...request, name: nameFor(player, request.name) }, hash(token));
      await games.add(game, player && (await seats.take(game.id, 0, player.id)), guard);
      return { game: game.id, seat: 0, ...(!player && { token }) };
    });
  }

  /** A player who joins again, or a guest who repeats an earlier join's `id`, gets the same answer. */
  async join(id: string, request: { name?: string; id?: string }, player?: Player) {
    const { games, seats } = this.parts;
    const name = nameFor(player, request.name);
    const token = tokenFor(id, (!player && request.id) || randomId());
    let seat: number | undefined;
    await games.change(id, {
      async decide(game) {
        seat = player ? await seats.seatOf(id, player.id) : game.seatOf(hash(token));
        if (seat !== undefined) return;
        seat = game.join(name, hash(token));
        return player && seats.take(id, seat, player.id);
      },
    });
    return { seat, ...(!player && { token }) };
  }

  /** Gives the rows that the action added to this game, now or when it was first sent. */
  async act(id: string, caller: Caller, request: ActionRequest, guard: NewGameGuard): Promise<readonly EventRow[]> {
    const { action } = request;
    if (action.type === 'rename' && 'isMember' in caller && caller.isMember) throw memberRefusal('cannot be renamed');
    const seatIn = await this.#seatFinder(id, caller);
    return this.parts.games.change(id, {
      decide: (game) => this.#decide(game, seatIn(game), request),
      findEarlier: (game) => this.parts.store.readAction(id, actionKey(seatIn(game), request.id)),
      guard: action.type === 'rematch' ? guard : undefined,
    });
  }

  /** The caller's seat, and its game as it stands. Throws if they have none. */
  async locate(id: string, caller: Caller): Promise<{ game: Game; seat: number }> {
    const [game, seatIn] = await Promise.all([this.parts.games.read(id), this.#seatFinder(id, caller)]);
    if (!game) throw unknownGame();
    return { game, seat: seatIn(game) };
  }

  /** Makes the seat that has this token a player's. */
  claim(id: string, token: string, player: Player): Promise<number> {
    return untilCommitted(async () => {
      const game = await this.parts.games.read(id);
      if (!game) throw unknownGame();
      const seat = game.seatOf(hash(token));
      const { position, playingSeats } = game.referee;
      if (seat === undefined || (position && !playingSeats.includes(seat))) {
        throw new LogError('not-playing', 'This token belongs to no seat that takes part in the game.');
      }
      await this.parts.seats.claim(game, seat, player.id);
      return seat;
    });
  }

  /** Does any reading ahead, so that a game's other requests needn't wait for it. */
  async #seatFinder(id: string, caller: Caller): Promise<(game: Game) => number> {
    if ('token' in caller) {
      const tokenHash = hash(caller.token);
      return (game) =>
        game.seatOf(tokenHash) ?? fail(new Refusal('bad-token', 'This token belongs to no seat in this game.'));
    }
    const seat = await this.parts.seats.seatOf(id, caller.id);
    return () => seat ?? fail(new LogError('not-playing', 'This player has no seat in this game.'));
  }

  /** Looks up what an action depends on that is not in the log, and carries it out. */
  async #decide(game: Game, seat: number, request: ActionRequest): Promise<Statement[] | void> {
    const { type } = request.action;
    if (type === 'rematch') {
      const { absentSeats, statements } = await this.parts.seats.absentFromRematch(game.id, seat);
      await game.act(seat, request, { absentSeats });
      return statements;
    }
    if (type !== 'start' || game.referee.position) return game.act(seat, request);
    const { host = seat } = game.referee;
    const isHostGone = host !== seat && (await this.parts.presences.isHostGone(game.id, host));
    return game.act(seat, request, { isHostGone });
  }
}

function fail(error: Error): never {
  throw error;
}
