import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { describeError, log } from '../log.js';
import { CHANNEL, migrate } from './migrations.js';
import type { Database, Queries, Watcher } from './schema.js';

/** A database that takes longer than this to connect or to answer counts as failed. */
const TIMEOUT_MS = 4000;
const RECONNECT_MS = 500;
const PING_MS = 10_000;

// Times are bigints, and fit a number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

const queriesOn = (pool: pg.Pool): Queries => new Kysely({ dialect: new PostgresDialect({ pool }) });

function createPool(config: pg.PoolConfig): pg.Pool {
  // A broken connection fails its query, or leaves the pool. Unheard, its error event would also end the process.
  const ignore = () => {};
  return new pg.Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** Keeps a connection listening for notifications, whatever happens to it. It gives the function that stops this. */
function listen(config: pg.ClientConfig, hear: (news: pg.Notification) => void, onListening: () => void) {
  let client: pg.Client;
  let timer: NodeJS.Timeout;
  let isStopped = false;
  let wasListening = true;

  async function connect(): Promise<void> {
    const own = (client = new pg.Client(config));
    let hasFailed = false;
    const retry = (error: unknown) => {
      if (hasFailed || isStopped) return;
      hasFailed = true;
      if (wasListening) log.error(describeError(error), 'Lost the connection to the database.');
      wasListening = false;
      clearTimeout(timer);
      timer = setTimeout(connect, RECONNECT_MS);
      void own.end();
    };
    // A connection that a network has dropped looks just like a quiet one.
    const pingLater = () => {
      if (!hasFailed && !isStopped) timer = setTimeout(() => own.query('select 1').then(pingLater, retry), PING_MS);
    };
    try {
      await own.on('error', retry).on('notification', hear).connect();
      await own.query(`listen ${CHANNEL}`);
    } catch (error) {
      return retry(error);
    }
    if (!wasListening) log.info('The database is back.');
    wasListening = true;
    pingLater();
    onListening();
  }

  void connect();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    return client.end();
  };
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const patient = { connectionString, application_name: 'yahtzee-server', connectionTimeoutMillis: TIMEOUT_MS };
  // A migration, or the wait for another process's, may take any time.
  const migrating = queriesOn(createPool(patient));
  await migrate(migrating, 'postgres').finally(() => migrating.destroy());

  // The database gives up first, so that a write which is answered with 503 doesn't commit later.
  const config = { ...patient, statement_timeout: TIMEOUT_MS, query_timeout: TIMEOUT_MS + 1000 };
  const ownBackends = new Set<number>();
  const pool = createPool(config).on('connect', (client) => {
    const { processID } = client as unknown as { processID: number };
    ownBackends.add(processID);
    client.on('end', () => ownBackends.delete(processID));
  });
  const queries = queriesOn(pool);
  let stopListening: (() => Promise<void>) | undefined;

  return {
    dialect: 'postgres',
    queries,
    // Class 23 is a broken constraint, and 40P01 a deadlock.
    isConflict: (error) => /^(23|40P01)/.test(String((error as pg.DatabaseError).code)),
    watch({ onChange, onReconnect }: Watcher) {
      const hear = ({ processId, payload }: pg.Notification) => ownBackends.has(processId) || onChange(payload!);
      stopListening = listen(config, hear, onReconnect);
    },
    close: async () => void (await Promise.all([stopListening?.(), queries.destroy()])),
  };
}
