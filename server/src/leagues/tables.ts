// Reads a league's tables.
import { sql } from 'kysely';
import {
  GAMES_FOR_AVERAGE,
  ROWS_PER_PAGE,
  type LeagueTable,
  type Period,
  type TableRow,
  type UnrankedTry,
} from '../../../src/online/league-protocol.js';
import type { Person } from '../../../src/online/player-protocol.js';
import type { Store } from '../database/store.js';
import { firstDayOf, writeDay } from './calendar.js';
import { nameOf, type Sql } from './queries.js';
import { countFrom, SCALE } from './standings.js';

const MAX_UNRANKED = 20;

export interface TableRequest {
  readonly league: string;
  readonly reader: Person;
  readonly period: Period;
  /** Any day of the period. */
  readonly day: number;
  /** The score and the player of the last row of the page before, with a dot between them. */
  readonly after?: string;
  /** Whether the rows name their tries. */
  readonly hasGames: boolean;
}

interface Standing extends Person {
  readonly score: number;
  readonly games: number;
  readonly game: string | null;
}

/** Each row repeats these counts of rows. If there is no standing to show, one row has nothing else. */
interface Found extends Standing {
  readonly part: 'page' | 'own' | null;
  readonly count: number;
  readonly above_own: number;
  /** Those with a better score than the best on this page, and those with that score or a better one. */
  readonly above_top: number;
  readonly from_top: number;
}

/** It is one statement, so that its rows and its counts are of the same moment. */
function selectPage({ league, reader, period, day, after, hasGames }: TableRequest) {
  const table = sql`league = ${league} and period = ${period} and day = ${firstDayOf(period, day)}`;
  const [score, player] = after?.split('.') ?? [];
  const counted = (lowest: Sql) => sql`cast(${countFrom(table, lowest)} as integer)`;
  const game = sql`(select game from league_tries where league = ${league} and player = shown.player and day = ${day})`;
  return sql<Found>`
    with page as materialized (
      select player, score, games from league_standings
      where ${table} ${after ? sql`and (score, player) < (${+score}, ${player})` : sql``}
      order by score desc, player desc limit ${sql.lit(ROWS_PER_PAGE + 1)}),
    own as materialized (select player, score, games from league_standings where ${table} and player = ${reader.player}),
    marks as materialized (select (select max(score) from page) as top, (select score from own) as mine),
    counts as materialized (
      select ${counted(sql`0`)} as count, ${counted(sql`(mine + 1)`)} as above_own,
        ${counted(sql`(top + 1)`)} as above_top, ${counted(sql`top`)} as from_top
      from marks)
    select counts.*, shown.*, ${nameOf(sql`shown.player`)} as name, ${hasGames ? game : sql`null`} as game
    from counts left join (select 'page' as part, * from page union all select 'own', * from own) as shown on true
    order by score desc, player desc`;
}

/** Those who have seen a day's dice and have no place, with the most telling first. */
export function readUnranked(store: Store, league: string, day: number, limit: number): Promise<UnrankedTry[]> {
  const ofDay = sql`league = ${league} and day = ${day}`;
  return store.read(sql<UnrankedTry>`
    select player, ${nameOf(sql`tries.player`)} as name, reason from (
      select player, 'second-try' as reason from league_second_tries where ${ofDay}
      union all select * from (
        select player, unranked from league_tries where ${ofDay} and unranked is not null
        order by unranked, player limit ${sql.lit(limit)}) as first_tries) as tries
    order by reason <> 'second-try', reason, player limit ${sql.lit(limit)}`);
}

/** How far somebody who is not yet in the all-time table has come. */
async function countGames(store: Store, { league, reader }: TableRequest): Promise<number> {
  const tries = await store.read(sql`
    select day from league_tries where league = ${league} and player = ${reader.player} and unranked is null
    limit ${sql.lit(GAMES_FOR_AVERAGE)}`);
  return tries.length;
}

export async function readTable(store: Store, request: TableRequest): Promise<LeagueTable> {
  const { league, reader, period, day, after } = request;
  const [found, unranked] = await Promise.all([
    store.read(selectPage(request)),
    period === 'day' && !after ? readUnranked(store, league, day, MAX_UNRANKED + 1) : undefined,
  ]);
  const [{ count, above_own, above_top, from_top }] = found;
  const standings = found.filter(({ part }) => part === 'page');
  const page = standings.slice(0, ROWS_PER_PAGE);
  const own = found.find(({ part }) => part === 'own');

  // Only the page's best score may have rows on earlier pages. Below it, the page has every row that a place counts.
  const belowTop = page.filter(({ score }) => score < page[0].score);
  function rowOf({ player, name, score, games, game }: Standing): TableRow {
    let above = from_top + belowTop.findIndex((other) => other.score === score);
    if (score === page[0]?.score) above = above_top;
    if (player === reader.player) above = above_own;
    const row = { player, name, place: above + 1, total: score / SCALE[period] };
    return period === 'day' ? { ...row, game: game ?? undefined } : { ...row, games };
  }

  const last = page.at(-1)!;
  return {
    period,
    day: period === 'all' ? undefined : writeDay(firstDayOf(period, day)),
    rows: found.filter((row) => row === own || (page.includes(row) && row.player !== reader.player)).map(rowOf),
    count,
    next: standings.length > page.length ? `${last.score}.${last.player}` : undefined,
    own: own ? rowOf(own) : { ...reader, games: period === 'all' ? await countGames(store, request) : undefined },
    unranked: unranked?.slice(0, MAX_UNRANKED),
    hasMoreUnranked: (unranked && unranked.length > MAX_UNRANKED) || undefined,
  };
}
