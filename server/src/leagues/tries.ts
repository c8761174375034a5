// A member's one game of the day: how it begins, how it is played, and who may read it.
import { sql } from 'kysely';
import { MAX_LISTED_TRIES, type Day, type DayDice, type FinishedTry } from '../../../src/online/league-protocol.js';
import { LogError, type TryOf } from '../../../src/online/protocol.js';
import type { EventRow } from '../database/schema.js';
import type { Store } from '../database/store.js';
import { insist, untilCommitted } from '../database/transactions.js';
import { actionKey, Game, type ActionRequest } from '../game.js';
import type { Games } from '../games.js';
import type { Player } from '../players/identity.js';
import { Refusal, unknownGame } from '../refusal.js';
import { isOpen, readDay, todayIn, writeDay } from './calendar.js';
import { diceOfDay } from './day-dice.js';
import { faceOf, tryId } from './dice.js';
import { checkMember, findLeague, type LeagueRow, type Membership } from './leagues.js';
import { hasStatus, lockLeagues, type Sql } from './queries.js';
import { updateStandings } from './standings.js';

/** A league, and the try that one player has had on one day, if any. */
interface Entry extends Membership {
  readonly game: string | null;
}

const isTryOf = (league: string, player: string, day: number): Sql =>
  sql`league = ${league} and player = ${player} and day = ${day}`;

/** The statements that are committed with a try's last box. */
function recordResult(league: string, player: string, day: number, game: Game): Sql[] {
  const theTry = sql`${isTryOf(league, player, day)} and game = ${game.id}`;
  return [
    lockLeagues(league),
    insist(sql`exists (select 1 from league_tries where ${theTry} and unranked = 'unfinished')`),
    sql`update league_tries set total = ${game.referee.position!.cards[0].total}, unranked = null where ${theTry}`,
    ...updateStandings(sql`league = ${league} and player = ${player}`, day),
  ];
}

export class Tries {
  constructor(
    private readonly store: Store,
    private readonly games: Games,
  ) {}

  /** Gives today's try, and begins it if it is new. */
  today(id: string, player: Player): Promise<{ game: string; day: Day }> {
    return untilCommitted(async () => {
      const league = await findLeague(this.store, id, player.id);
      checkMember(league);
      const { day } = todayIn(league.time_zone);
      const { game } = await this.#find({ league: id, day: writeDay(day) }, player.id);
      return { game: game ?? (await this.#begin(league, player, day)), day: writeDay(day) };
    });
  }

  /** Gives the rows that the action added, now or when it was first sent. */
  act(id: string, player: Player, request: ActionRequest): Promise<readonly EventRow[]> {
    let isTheirs = false;
    return this.games.change(id, {
      decide: async (game) => {
        const { tryOf, rules, position } = game.referee;
        const entry = await this.#find(tryOf!, player.id);
        isTheirs = entry.game === id;
        if (!isTheirs) throw new LogError('not-playing', "This try is another player's.");
        checkMember(entry);
        const day = readDay(tryOf!.day);
        if (!isOpen(day, entry.time_zone)) {
          throw new Refusal('too-late', 'A try can be played only until the end of the day after its own.');
        }
        const next = { day: tryOf!.day, round: position!.turn + 1, roll: position!.roll + 1 };
        await game.act(0, request, { deal: (die) => faceOf(entry.secret, { ...next, die }, rules!.sides) });
        if (game.referee.isOver) return recordResult(entry.id, player.id, day, game);
      },
      // An earlier roll's answer has dice in it, so it is for the owner alone.
      findEarlier: async () => (isTheirs ? this.store.readAction(id, actionKey(0, request.id)) : undefined),
    });
  }

  /** Throws unless this player may read this try's events. */
  async checkReader(id: string, player: string): Promise<void> {
    const tryOf = (await this.games.read(id))?.referee.tryOf;
    if (!tryOf) throw unknownGame();
    const entry = await this.#find(tryOf, player);
    if (entry.game === id) return;
    checkMember(entry);
    if (await this.mayReadOthers(entry, player, readDay(tryOf.day))) return;
    throw new Refusal('play-first', "Finish your own try of that day before you look at another member's.");
  }

  /**
   * Whether a member may see the dice of a day. Having missed it is not enough while others can still finish theirs, or
   * a second player could look them up without appearing in that day's table.
   */
  async mayReadOthers(league: LeagueRow, player: string, day: number): Promise<boolean> {
    return !isOpen(day, league.time_zone) || this.#hasFinished(league.id, player, day);
  }

  /** Gives every face of a day, those that the player never rolled too. */
  async dice(league: LeagueRow, player: string, day: number): Promise<DayDice> {
    if (await this.#hasFinished(league.id, player, day)) return diceOfDay(league, writeDay(day));
    throw new Refusal('play-first', 'Finish your own try of that day before you look at its dice.');
  }

  /** Gives a player's latest finished tries from this day on, oldest first. */
  async finishedBy(league: string, player: string, from: number): Promise<FinishedTry[]> {
    const rows = await this.store.read(sql<{ game: string; day: number; begun_at: number }>`
      select game, day, begun_at from league_tries
      where league = ${league} and player = ${player} and day >= ${from} and total is not null
      order by day desc limit ${MAX_LISTED_TRIES}`);
    return rows.reverse().map(({ game, day, begun_at }) => ({ game, day: writeDay(day), begunAt: Number(begun_at) }));
  }

  async #hasFinished(league: string, player: string, day: number): Promise<boolean> {
    const finished = sql`select day from league_tries where ${isTryOf(league, player, day)} and total is not null`;
    return (await this.store.read(finished)).length > 0;
  }

  /** Throws a `Conflict` if another request was first. */
  async #begin({ id: league, rules, secret }: LeagueRow, player: Player, day: number): Promise<string> {
    const game = new Game(tryId(secret, writeDay(day), player.id));
    game.createTry({ rules: JSON.parse(rules), name: player.name }, { league, day: writeDay(day) });
    await this.games.add(game, [
      lockLeagues(league),
      insist(hasStatus(league, player.id, 'member')),
      sql`insert into league_tries (league, player, day, game, begun_at, unranked)
          values (${league}, ${player.id}, ${day}, ${game.id}, ${Date.now()}, 'unfinished')`,
    ]);
    return game.id;
  }

  async #find({ league, day }: TryOf, player: string): Promise<Entry> {
    const [entry] = await this.store.read(sql<Entry>`
      select *, (select status from league_members where league = ${league} and player = ${player}) as status,
        (select game from league_tries where ${isTryOf(league, player, readDay(day))}) as game
      from leagues where id = ${league} and is_deleted = 0`);
    // The tries of a deleted league have gone with it, though their logs may take a while.
    if (!entry) throw unknownGame();
    return entry;
  }
}
