// What becomes of a player's leagues when they are merged into another player, or deleted.
import { sql } from 'kysely';
import type { Store } from '../database/store.js';
import { holdPlayers, untilCommitted } from '../database/transactions.js';
import type { PlayerRecords } from '../players/departures.js';
import { settleLeagues } from './members.js';
import { lockLeagues, type Sql } from './queries.js';
import { followMembership } from './standings.js';

/** Those that the player has ever been in. */
const leaguesOf = (player: string): Sql => sql`select league from league_members where player = ${player}`;

/** Of two tries of one day, the later loses its result and its log. The day's table says that there was one. */
function mergeTries(from: string, into: string): Sql[] {
  const inLeagues = sql`league in (${leaguesOf(from)})`;
  const seconds = sql`from league_second_tries where ${inLeagues} and player = ${into}`;
  return [
    sql`update league_second_tries set player = ${into} where ${inLeagues} and player = ${from}`,
    sql`insert into league_second_tries (league, day, game, player)
        select league, day, game, ${into} from (
          select league, day, game, row_number() over (partition by league, day order by begun_at, game) as nth
          from league_tries where ${inLeagues} and player in (${from}, ${into})) as tries
        where nth > 1 on conflict do nothing`,
    sql`delete from events where game in (select game ${seconds})`,
    sql`delete from league_tries where ${inLeagues} and player in (${from}, ${into}) and game in (select game ${seconds})`,
    sql`update league_tries set player = ${into} where ${inLeagues} and player = ${from}`,
  ];
}

/** If either has been removed, so is the player that they become, unless that player owns the league. */
function mergeMemberships(from: string, into: string): Sql[] {
  const theirs = sql`league in (${leaguesOf(from)}) and player in (${from}, ${into})`;
  return [
    sql`update leagues set owner = ${into} where id in (${leaguesOf(from)}) and owner = ${from}`,
    sql`insert into league_members (league, player, status, number)
        select league, ${into},
          case when (select owner from leagues where id = league) = ${into} then 'member'
            when count(*) filter (where status = 'removed') > 0 then 'removed'
            when count(*) filter (where status = 'member') > 0 then 'member' else 'left' end,
          coalesce(min(number) filter (where status = 'member'), 0)
        from league_members where ${theirs} group by league
        on conflict (league, player) do update set status = excluded.status, number = excluded.number`,
    sql`update league_members set status = 'left' where player = ${from}`,
    // One player at a time, since for two SQLite would read all of the league's standings.
    ...[from, into].flatMap((player) => followMembership(sql`league in (${leaguesOf(from)}) and player = ${player}`)),
    settleLeagues(leaguesOf(from)),
    sql`delete from league_members where player = ${from}`,
  ];
}

const merge = (from: string, into: string): Sql[] => [
  lockLeagues(leaguesOf(from)),
  ...mergeTries(from, into),
  ...mergeMemberships(from, into),
];

/** The totals and the logs go. That somebody had a try stays, without a name, and so does a removal. */
function forget(player: string): Sql[] {
  const whose = sql`league in (${leaguesOf(player)}) and player = ${player}`;
  return [
    lockLeagues(leaguesOf(player)),
    sql`delete from events where game in (select game from league_tries where ${whose})`,
    sql`update league_tries set total = null where ${whose}`,
    sql`update league_members set status = case status when 'removed' then status else 'left' end,
          login = (select member from players where id = ${player})
        where player = ${player}`,
    ...followMembership(whose),
    settleLeagues(leaguesOf(player)),
  ];
}

export const leagueRecords: PlayerRecords = { merge, forget };

/** Somebody who logs in to the site is the same person after deleting themselves, with the same tries and removals. */
export function recallLogin(store: Store, player: string): Promise<void> {
  return untilCommitted(async () => {
    const earlier = await store.read(sql<{ player: string }>`
      select distinct player from league_members where login = (select member from players where id = ${player})`);
    if (!earlier.length) return;
    await store.writeUnlessConflict(
      ...holdPlayers(player),
      // Otherwise the sweep of idle players would forget them, and their removals too.
      sql`update players set has_played = 1 where id = ${player}`,
      ...earlier.flatMap(({ player: from }) => merge(from, player)),
    );
  });
}
