import { Kysely, PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import { CHANNEL, migrate } from './migrations.js';
import { listen } from './postgres-listener.js';
import { createPool, RenewingPool, TIMEOUT_MS } from './postgres-pool.js';
import type { Database, Watcher } from './schema.js';

/** What to change, by what the driver or the database has said. */
const ADVICE: [RegExp, string][] = [
  [
    /certificate|CERT/,
    'Unlike psql, this server checks the certificate under any sslmode. Add sslrootcert=FILE to the URL, with the ' +
      "certificate of the database's authority. To encrypt without the check, use sslmode=require&uselibpqcompat=true.",
  ],
  [/does not support SSL/, 'Turn SSL on in the database, or put sslmode=disable in the URL.'],
  [/no encryption|SSL off|SSL required/, 'Add sslmode=require to the URL.'],
  [/22P05/, "It must hold any player's name, with emoji. Create it with ENCODING 'UTF8' TEMPLATE template0."],
];

function explain(error: pg.DatabaseError): never {
  const advice = ADVICE.find(([sign]) => sign.test(`${error.code} ${error.message}`))?.[1];
  throw advice ? new Error(`${error.message}. ${advice}`) : error;
}

async function setUp(queries: Kysely<unknown>): Promise<void> {
  // The emoji fails in a database whose encoding has none.
  const query = sql<{ schema: string | null }>`select current_schema() as schema, cast(${'🎲'} as text)`;
  const [{ schema }] = (await query.execute(queries)).rows;
  if (!schema) throw new Error('No schema of its search_path exists. Create one.');
  await migrate(queries, 'postgres', schema);
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const patient = { connectionString, application_name: 'yahtzee-server', connectionTimeoutMillis: TIMEOUT_MS };
  // A migration, or the wait for another process's, may take any time. Afterwards Kysely only writes the SQL.
  const kysely = new Kysely<unknown>({ dialect: new PostgresDialect({ pool: createPool(patient) }) });
  await setUp(kysely)
    .catch(explain)
    .finally(() => kysely.destroy());

  const config = { ...patient, query_timeout: TIMEOUT_MS + 1000 };
  const pool = new RenewingPool(config);
  let stopListening: (() => Promise<void>) | undefined;

  return {
    dialect: 'postgres',
    read: (query) => pool.query(query.compile(kysely)),
    async write(...statements) {
      const queries = statements.map((statement) => statement.compile(kysely));
      // One statement is a transaction by itself, in a third of the round trips.
      await (queries.length === 1 ? pool.query(queries[0]) : pool.transact(queries));
    },
    each: (lists) => sql`jsonb_array_elements(${JSON.stringify(lists)})`,
    // Class 23 is a broken constraint, and 40P01 a deadlock.
    isConflict: (error) => /^(23|40P01)/.test(String((error as pg.DatabaseError).code)),
    watch({ onChange, onPresence, onReconnect, onPoll }: Watcher) {
      stopListening = listen(config, {
        onNotification: ({ processId, channel, payload }) =>
          pool.backends.has(processId) || (channel === CHANNEL ? onChange : onPresence)(payload!),
        onPoll,
        onLoss: () => pool.renew(),
        onConnect: onReconnect,
      });
    },
    close: async () => void (await Promise.all([stopListening?.(), pool.end()])),
  };
}
