// The tables that the migration `0004-leagues` makes. Days are counted from 1 January 1970.
import type { Database } from './schema.js';

export function leagueTables(dialect: Database['dialect']): string[] {
  const [key, end] = dialect === 'postgres' ? ['text collate "C"', ''] : ['text', 'without rowid'];
  return [
    // A site's own league has no owner. A deleted one keeps this row until all of its other rows are gone.
    `create table leagues (
       id ${key} not null primary key, name text not null, rules text not null, time_zone text not null,
       secret text not null, owner ${key}, size integer not null default 0, is_closed integer not null default 0,
       is_deleted integer not null default 0)`,
    'create index deleted_leagues on leagues (id) where is_deleted = 1',

    // `status` is member, left or removed, and `number` gives the order of joining. `login` is the `member` of a player
    // who has been deleted, and who is somebody new to the table `players` if they log in again.
    `create table league_members (
       league ${key} not null, player ${key} not null, status text not null, number integer not null, login ${key},
       primary key (league, player)) ${end}`,
    'create index leagues_by_player on league_members (player)',
    'create index leagues_by_login on league_members (login) where login is not null',
    "create index members_in_order on league_members (league, number) where status = 'member'",

    // A row outlives its log, and its player too. `unranked` is left or unfinished, or null for a try that has a place.
    `create table league_tries (
       league ${key} not null, player ${key} not null, day integer not null, game ${key} not null,
       begun_at bigint not null, total bigint, unranked ${key},
       primary key (league, player, day)) ${end}`,
    'create index unranked_tries on league_tries (league, day, unranked, player) where unranked is not null',

    // The later try of two players who have been merged.
    `create table league_second_tries (
       league ${key} not null, day integer not null, game ${key} not null, player ${key} not null,
       primary key (league, day, game)) ${end}`,

    // These two follow from the tries. leagues/standings.ts describes them.
    `create table league_standings (
       league ${key} not null, player ${key} not null, period ${key} not null, day integer not null,
       score bigint not null, games integer not null,
       primary key (league, player, period, day)) ${end}`,
    'create index standings_in_order on league_standings (league, period, day, score, player, games)',
    `create table league_counts (
       league ${key} not null, period ${key} not null, day integer not null, width integer not null,
       low bigint not null, players integer not null,
       primary key (league, period, day, width, low)) ${end}`,
  ];
}
