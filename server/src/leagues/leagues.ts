// Makes, finds and describes leagues.
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { cleanName } from '../../../src/engine/clean-name.js';
import type { JoinedLeague, League, OwnTry } from '../../../src/online/league-protocol.js';
import { isId } from '../../../src/online/protocol.js';
import { checkName } from '../../../src/online/referee.js';
import { resolveRules, rulesToJSON } from '../../../src/rules/resolve.js';
import type { Store } from '../database/store.js';
import { Refusal } from '../refusal.js';
import { randomId } from '../secrets.js';
import { readTimeZone, todayIn, writeDay } from './calendar.js';
import type { Sql } from './queries.js';

export interface LeagueRow {
  readonly id: string;
  readonly name: string;
  /** As JSON. */
  readonly rules: string;
  readonly time_zone: string;
  /** The dice follow from it, so it is in no answer and no log. */
  readonly secret: string;
  /** A site's own league has none. */
  readonly owner: string | null;
  readonly size: number;
  readonly is_closed: 0 | 1;
}

/** A league, and what one player is to it. */
export interface Membership extends LeagueRow {
  readonly status: 'member' | 'left' | 'removed' | null;
}

export interface NewLeague {
  readonly name: string;
  readonly rules?: unknown;
  readonly timeZone: string;
}

/** Checks a new league, and gives its id and the statement that stores it. */
export function planLeague({ name, rules, timeZone }: NewLeague, owner: string | null): { id: string; insert: Sql } {
  const id = randomId();
  const values = [checkName(cleanName(name)), JSON.stringify(rulesToJSON(resolveRules(rules))), readTimeZone(timeZone)];
  return {
    id,
    insert: sql`insert into leagues (id, name, rules, time_zone, secret, owner)
      values (${id}, ${sql.join(values)}, ${randomBytes(32).toString('base64url')}, ${owner})`,
  };
}

export const unknownLeague = (): Refusal =>
  new Refusal('unknown-league', 'There is no such league. The link may be incomplete, or the league may have ended.');

/** Throws `unknown-league`. */
export async function findLeague(store: Store, id: string, player: string = ''): Promise<Membership> {
  if (!isId(id)) throw unknownLeague();
  const [league] = await store.read(sql<Membership>`
    select *, (select status from league_members where league = ${id} and player = ${player}) as status
    from leagues where id = ${id} and is_deleted = 0`);
  if (!league) throw unknownLeague();
  return league;
}

export function checkMember({ status }: Membership): void {
  if (status !== 'member') throw new Refusal('not-member', 'Only a member of this league can do that.');
}

export function checkOwner({ owner }: LeagueRow, player: string): void {
  if (owner !== player) throw new Refusal('not-owner', 'Only the owner of this league can do that.');
}

export const setClosed = (store: Store, id: string, isClosed: boolean): Promise<void> =>
  store.write(sql`update leagues set is_closed = ${+isClosed} where id = ${id}`);

export const describeLeague = ({ id, name, rules, time_zone, size, is_closed }: LeagueRow): League => ({
  league: id,
  name,
  rules: JSON.parse(rules),
  timeZone: time_zone,
  size,
  isClosed: !!is_closed,
});

/** A player's leagues, each with their tries of today and yesterday. */
export async function leaguesOf(store: Store, player: string): Promise<JoinedLeague[]> {
  const joined = sql`select league from league_members where player = ${player} and status = 'member'`;
  const leagues = await store.read(sql<LeagueRow>`select * from leagues where id in (${joined}) and is_deleted = 0`);
  if (!leagues.length) return [];
  const now = Date.now();
  const days = leagues.map(({ time_zone }) => todayIn(time_zone, now).day);
  const tries = await store.read(sql<{
    league: string;
    day: number;
    game: string;
    total: number | null;
    log: 1 | null;
  }>`
    select league, day, game, total, (select n from events where game = league_tries.game and n = 1) as log
    from league_tries
    where league in (${joined}) and player = ${player} and day between ${Math.min(...days) - 1} and ${Math.max(...days)}`);

  function tryIn(league: string, day: number): OwnTry | undefined {
    const row = tries.find((row) => row.league === league && row.day === day);
    if (!row) return;
    const { game, total, log } = row;
    if (total === null) return { game, day: writeDay(day), status: log ? 'playing' : 'lost' };
    return { game, day: writeDay(day), status: 'finished', total };
  }

  leagues.sort((a, b) => (a.name.toLowerCase() + a.id < b.name.toLowerCase() + b.id ? -1 : 1));
  return leagues.map((league) => {
    const { day, endsAt } = todayIn(league.time_zone, now);
    const yesterdays = tryIn(league.id, day - 1);
    return {
      ...describeLeague(league),
      isOwner: league.owner === player,
      today: writeDay(day),
      dayEndsAt: endsAt,
      todaysTry: tryIn(league.id, day),
      yesterdaysTry: yesterdays?.status === 'playing' ? yesterdays : undefined,
    };
  });
}
