// A league's tables for a spreadsheet.
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { sql } from 'kysely';
import { MAX_LEAGUE_SIZE, type Period } from '../../../src/online/league-protocol.js';
import type { Person } from '../../../src/online/player-protocol.js';
import type { Store } from '../database/store.js';
import { firstDayOf, writeDay } from './calendar.js';
import { nameOf } from './queries.js';
import { SCALE } from './standings.js';
import { readUnranked } from './tables.js';

// The name is first, so that its quotes hold even in a spreadsheet that splits lines at semicolons.
const COLUMNS: Record<Period, string[]> = {
  day: ['name', 'day', 'place', 'total', 'unranked', 'player'],
  week: ['name', 'day', 'place', 'total', 'games', 'player'],
  all: ['name', 'place', 'total', 'games', 'player'],
};

export interface Export {
  readonly league: string;
  readonly period: Period;
  /** The first day to include. */
  readonly from: number;
}

/** The first day from this one on that has anything to write. */
async function nextDay(store: Store, { league, period }: Export, from: number): Promise<number | null> {
  const later = sql`league = ${league} and day >= ${from}`;
  const days = [sql`select min(day) as day from league_standings where ${later} and period = ${period}`];
  if (period === 'day') days.push(sql`select min(day) from league_tries where ${later} and unranked is not null`);
  const [{ day }] = await store.read(
    sql<{ day: number | null }>`select min(day) as day from (${sql.join(days, sql` union all `)}) as days`,
  );
  return day;
}

async function* records(store: Store, wanted: Export): AsyncGenerator<object> {
  const { league, period, from } = wanted;
  let day = await nextDay(store, wanted, firstDayOf(period, from));
  for (; day !== null; day = await nextDay(store, wanted, day + 1)) {
    const rows = await store.read(sql<Person & { place: number; score: number; games: number }>`
      select player, ${nameOf(sql`league_standings.player`)} as name, score, games,
        rank() over (order by score desc) as place
      from league_standings where league = ${league} and period = ${period} and day = ${day} order by place, name`);
    const unranked = period === 'day' ? await readUnranked(store, league, day, MAX_LEAGUE_SIZE) : [];
    const date = writeDay(day);
    for (const row of rows) yield { ...row, day: date, total: row.score / SCALE[period] };
    for (const row of unranked) yield { ...row, day: date, unranked: row.reason };
  }
}

/** Writes every table of a period, the oldest first. */
export function writeCsv(store: Store, wanted: Export, output: Writable): Promise<void> {
  const csv = stringify({
    header: true,
    columns: COLUMNS[wanted.period],
    // Without the byte order mark, Excel doesn't read the names as UTF-8.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    escape_formulas: true,
  });
  return pipeline(records(store, wanted), csv, output);
}
