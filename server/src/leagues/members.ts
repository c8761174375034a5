// Who is in a league.
import { sql } from 'kysely';
import { MAX_LEAGUE_SIZE, MAX_LEAGUES, ROWS_PER_PAGE, type MemberPage } from '../../../src/online/league-protocol.js';
import type { Person } from '../../../src/online/player-protocol.js';
import type { Store } from '../database/store.js';
import { insist, untilCommitted } from '../database/transactions.js';
import { Refusal } from '../refusal.js';
import { findLeague, planLeague, type NewLeague } from './leagues.js';
import { hasStatus, lockLeagues, nameOf, type Sql } from './queries.js';
import { followMembership } from './standings.js';

/** Counts a request against its rate, or refuses it. It is called only for one that is about to change something. */
type CountRequest = () => Promise<void>;

const countLeagues = (player: string): Sql => sql`(
  select count(*) from league_members join leagues on id = league
  where player = ${player} and status = 'member' and is_deleted = 0)`;

/**
 * Counts the members again. An owner who has gone hands the league to the member of longest standing, and a league
 * that nobody is left to own is deleted.
 */
export function settleLeagues(leagues: string | Sql): Sql {
  const members = sql`from league_members where league = leagues.id and status = 'member'`;
  return sql`
    update leagues set
      size = (select count(*) ${members}),
      owner = case when owner is null or exists (select 1 ${members} and player = leagues.owner) then owner
        else (select player ${members} order by number limit 1) end,
      is_deleted = case when owner is null or exists (select 1 ${members}) then is_deleted else 1 end
    where id in (${leagues})`;
}

async function checkRoomFor(store: Store, player: string): Promise<void> {
  const [{ leagues }] = await store.read(sql<{ leagues: number }>`select ${countLeagues(player)} as leagues`);
  if (leagues < MAX_LEAGUES) return;
  throw new Refusal('too-many-leagues', `A player can be in ${MAX_LEAGUES} leagues. Leave one first.`);
}

function addMember(league: string, player: string): Sql[] {
  const last = sql`select max(number) from league_members where league = ${league} and status = 'member'`;
  return [
    // This keeps the player from being cleaned up. It also locks them, so their other joins wait.
    sql`update players set has_played = 1 where id = ${player}`,
    lockLeagues(league),
    insist(sql`
      exists (select 1 from players where id = ${player}) and ${countLeagues(player)} < ${MAX_LEAGUES}
      and not ${hasStatus(league, player, 'member')} and not ${hasStatus(league, player, 'removed')}
      and exists (select 1 from leagues where id = ${league} and is_closed = 0 and is_deleted = 0 and size < ${MAX_LEAGUE_SIZE})`),
    sql`insert into league_members (league, player, status, number)
        values (${league}, ${player}, 'member', coalesce((${last}), 0) + 1)
        on conflict (league, player) do update set status = excluded.status, number = excluded.number`,
    sql`update leagues set size = size + 1 where id = ${league}`,
  ];
}

/** Makes a league with its owner in it, and gives its id. */
export function startLeague(store: Store, request: NewLeague, owner: string, count: CountRequest): Promise<string> {
  const { id, insert } = planLeague(request, owner);
  return untilCommitted(async () => {
    await checkRoomFor(store, owner);
    await count();
    await store.writeUnlessConflict(insert, ...addMember(id, owner));
    return id;
  });
}

/** Returns whether the player is new to it. */
export function joinLeague(store: Store, id: string, player: string, count: CountRequest): Promise<boolean> {
  return untilCommitted(async () => {
    const { status, is_closed, size } = await findLeague(store, id, player);
    if (status === 'member') return false;
    if (status === 'removed')
      throw new Refusal('removed', 'You have been removed from this league, and cannot rejoin.');
    if (is_closed) throw new Refusal('league-closed', 'This league is closed to new members. Its owner can open it.');
    if (size >= MAX_LEAGUE_SIZE) {
      throw new Refusal('league-full', `This league has ${MAX_LEAGUE_SIZE} members, and can take no more.`);
    }
    await checkRoomFor(store, player);
    await count();
    const results = status ? followMembership(sql`league = ${id} and player = ${player}`) : [];
    await store.writeUnlessConflict(...addMember(id, player), ...results);
    return true;
  });
}

/** Somebody who has left can still be removed, so leaving first is no way round it. */
export function endMembership(store: Store, id: string, player: string, status: 'left' | 'removed'): Promise<void> {
  const whose = sql`league = ${id} and player = ${player}`;
  return untilCommitted(() =>
    store.writeUnlessConflict(
      lockLeagues(id),
      sql`update league_members set status = ${status} where ${whose} and status <> 'removed'`,
      ...followMembership(whose),
      settleLeagues(id),
    ),
  );
}

export async function readMembers(store: Store, id: string, after: number): Promise<MemberPage> {
  const rows = await store.read(sql<Person & { number: number }>`
    select player, ${nameOf(sql`league_members.player`)} as name, number from league_members
    where league = ${id} and status = 'member' and number > ${after} order by number limit ${sql.lit(ROWS_PER_PAGE + 1)}`);
  const page = rows.slice(0, ROWS_PER_PAGE);
  return {
    members: page.map(({ player, name }) => ({ player, name })),
    next: rows.length > page.length ? `${page.at(-1)!.number}` : undefined,
  };
}
