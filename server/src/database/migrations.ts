// A released migration never changes. Add another, with the next number, and a fixture in test/fixtures.
import { Migrator, sql, type Kysely } from 'kysely';
import { leagueTables } from './league-tables.js';
import { playerTables } from './player-tables.js';
import type { Database } from './schema.js';

type Dialect = Database['dialect'];
type Queries = Kysely<unknown>;

/** The PostgreSQL channel on which each game that gets new events is named. */
export const CHANNEL = 'yahtzee_events';
/** The one for each game at whose table somebody has come, gone or reacted. */
export const PRESENCE_CHANNEL = 'yahtzee_presence';

/**
 * The primary key refuses an event that a log has already. These refuse one that would leave a gap, as from a process
 * that remembers more of a game than a restored database has.
 */
const TRIGGERS = {
  sqlite: [
    `create trigger events_added before insert on events
     when new.n > 1 and not exists (select 1 from events where game = new.game and n = new.n - 1)
     begin select raise(abort, 'An event must follow the one before it.'); end`,
  ],
  postgres: [
    `create function events_added() returns trigger language plpgsql set search_path from current as $$
     begin
       if new.n > 1 and not exists (select 1 from events where game = new.game and n = new.n - 1) then
         raise integrity_constraint_violation using message = 'An event must follow the one before it.';
       end if;
       perform pg_notify('${CHANNEL}', new.game);
       return null;
     end $$`,
    'create trigger events_added after insert on events for each row execute function events_added()',
  ],
};

const MIGRATIONS: Record<string, (db: Queries, dialect: Dialect) => Promise<void>> = {
  async '0001-events'(db, dialect) {
    const table = db.schema
      .createTable('events')
      .addColumn('game', dialect === 'postgres' ? sql`text collate "C"` : 'text', (column) => column.notNull())
      .addColumn('n', 'integer', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addColumn('token_hash', 'text')
      .addColumn('action_id', 'text')
      .addPrimaryKeyConstraint('events_key', ['game', 'n']);
    await (dialect === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table).execute();
    await sql`create index games_by_age on events (at) where n = 1`.execute(db);
    for (const statement of TRIGGERS[dialect]) await sql.raw(statement).execute(db);
  },

  // Stored games get their positions as they are played on, and their 30 days begin again.
  async '0002-positions'(db) {
    const statements = [
      'create table uptime (minutes integer not null)',
      'insert into uptime values (0)',
      'alter table events add column uptime integer not null default 0',
      'alter table events add column position text',
      'drop index games_by_age',
      'create index games_by_uptime on events (uptime, game) where n = 1',
      'create unique index actions on events (game, action_id) where action_id is not null',
    ];
    for (const statement of statements) await sql.raw(statement).execute(db);
  },

  async '0003-players'(db, dialect) {
    for (const statement of playerTables(dialect)) await sql.raw(statement).execute(db);
  },

  async '0004-leagues'(db, dialect) {
    for (const statement of leagueTables(dialect)) await sql.raw(statement).execute(db);
  },
};

/**
 * Brings the tables up to date. Their version is the last name in the table `schema_version`. On PostgreSQL it needs
 * the name of their `schema`, or it would take another schema's table of that name for its own.
 */
export async function migrate(db: Queries, dialect: Dialect, schema?: string): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, up]) => [name, { up: (db: Queries) => up(db, dialect) }]);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableSchema: schema,
    migrationTableName: 'schema_version',
    migrationLockTableName: 'schema_lock',
  }).migrateToLatest();
  if (!error) return;
  const unknown = /previously executed migration (\S+) is missing/.exec(String(error))?.[1];
  throw unknown ? new Error(`Its schema, ${unknown}, is newer than this server knows. Upgrade the server.`) : error;
}
