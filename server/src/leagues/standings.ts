// The tables are kept up to date as results arrive, so that reading one costs the same in a league of any size.
//
// `league_standings` has the rows of every table. `league_counts` says how many rows of a table have each score, and
// how many are in each band of 100 scores. A place is then the sum of a few counts, however many rows are above it.
import { sql } from 'kysely';
import { BEST_DAYS, GAMES_FOR_AVERAGE, type Period } from '../../../src/online/league-protocol.js';
import { mondayOf } from './calendar.js';
import type { Sql } from './queries.js';

const BAND = sql.lit(100);

/** What a score is divided by to give a total. An average is stored in hundredths. */
export const SCALE: Record<Period, number> = { day: 1, week: 1, all: 100 };

/** The number of rows that have this score or a better one. `table` is a condition that picks one table. */
export const countFrom = (table: Sql, score: Sql): Sql => sql`(
  (select coalesce(sum(players), 0) from league_counts where ${table} and width = ${BAND} and low > ${score}) +
  (select coalesce(sum(players), 0) from league_counts
   where ${table} and width = 1 and low >= ${score} and low < (${score} / ${BAND} + 1) * ${BAND}))`;

/** Adds these standings to the counts, or takes them away. */
const count = (standings: Sql, sign: 1 | -1): Sql => sql`
  insert into league_counts (league, period, day, width, low, players)
  select league, period, day, width, score / width * width, ${sql.lit(sign)} * count(*)
  from league_standings cross join (select 1 as width union all select ${BAND}) as widths
  where ${standings} group by 1, 2, 3, 4, 5
  on conflict (league, period, day, width, low) do update set players = league_counts.players + excluded.players`;

function addStandings(whose: Sql, day?: number): Sql {
  const results = sql`league_tries where ${whose} and unranked is null`;
  const days = (first: number, last: number) => sql`and day between ${first} and ${last}`;
  const [ofDay, ofWeek] = day === undefined ? [sql``, sql``] : [days(day, day), days(mondayOf(day), mondayOf(day) + 6)];
  const monday = sql`day - (day + 3) % 7`;
  return sql`
    insert into league_standings (league, player, period, day, score, games)
    select league, player, 'day', day, total, 1 from ${results} ${ofDay}
    union all
    select league, player, 'week', monday, sum(total) filter (where nth <= ${sql.lit(BEST_DAYS)}), count(*)
    from (
      select league, player, total, ${monday} as monday,
        row_number() over (partition by league, player, ${monday} order by total desc) as nth
      from ${results} ${ofWeek}) as weeks
    group by league, player, monday
    union all
    select league, player, 'all', 0, round(sum(total) * ${sql.lit(SCALE.all)} * 1.0 / count(*)), count(*)
    from ${results} group by league, player having count(*) >= ${sql.lit(GAMES_FOR_AVERAGE)}`;
}

/**
 * The statements that make standings follow from the tries again. `whose` is a condition on the columns `league` and
 * `player`. With a `day`, only the three tables that it belongs to change. The leagues must be locked.
 */
export function updateStandings(whose: Sql, day?: number): Sql[] {
  const standings =
    day === undefined
      ? whose
      : sql`${whose} and period in ('day', 'week', 'all') and day in (${day}, ${mondayOf(day)}, 0)
          and (period <> 'day' or day = ${day})`;
  return [
    count(standings, -1),
    sql`delete from league_standings where ${standings}`,
    addStandings(whose, day),
    count(standings, 1),
  ];
}

/** The same after a change of membership. The tries of somebody who has left have no place until they come back. */
export const followMembership = (whose: Sql): Sql[] => [
  sql`update league_tries set unranked = case
        when (select status from league_members
              where league = league_tries.league and player = league_tries.player) <> 'member' then 'left'
        when total is null then 'unfinished' end
      where ${whose}`,
  ...updateStandings(whose),
];
