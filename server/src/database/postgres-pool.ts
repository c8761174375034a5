import pg from 'pg';

/** A database that takes longer than this to connect or to answer counts as failed. */
export const TIMEOUT_MS = 4000;

// Times are bigints, and fit a number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** The process that a connection was told that it has. A pooler such as PgBouncer makes one up. */
export const backendOf = (client: pg.ClientBase): number => (client as unknown as { processID: number }).processID;

export function createPool(config: pg.PoolConfig): pg.Pool {
  // A broken connection fails its query, or leaves the pool. Unheard, its error event would also end the process.
  const ignore = () => {};
  return new pg.Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

const run = async <Row>(client: pg.ClientBase, { sql, parameters }: Query): Promise<Row[]> =>
  (await client.query(sql, [...parameters])).rows;

/** A pool that trusts none of its connections once one has failed, since a failover drops them all without a sign. */
export class RenewingPool {
  /** The processes of the database that serve this pool. */
  readonly backends = new Set<number>();
  #pool: pg.Pool;

  constructor(private readonly config: pg.PoolConfig) {
    this.#pool = this.#create();
  }

  query<Row>(query: Query): Promise<Row[]> {
    return this.#withClient((client) => run<Row>(client, query));
  }

  transact(queries: readonly Query[]): Promise<void> {
    return this.#withClient(async (client) => {
      // A process that vanishes halfway must not keep its locks.
      await client.query(`begin; set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`);
      try {
        for (const query of queries) await run(client, query);
      } catch (error) {
        // After any other error the connection is dropped, which ends its transaction too.
        if (!this.#isBroken(error)) await client.query('rollback');
        throw error;
      }
      await client.query('commit');
    });
  }

  /** Makes new connections from now on. The old ones close when their queries have ended. */
  renew(): void {
    if (this.#pool.ending) return;
    void this.#pool.end();
    this.#pool = this.#create();
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  async #withClient<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const pool = this.#pool;
    const client = await pool.connect();
    let isBroken = false;
    try {
      return await work(client);
    } catch (error) {
      isBroken = this.#isBroken(error);
      if (isBroken && pool === this.#pool) this.renew();
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  /** The codes are those of a server that is shutting down, or has become a read-only standby while its name moves on. */
  #isBroken(error: unknown): boolean {
    return !(error instanceof pg.DatabaseError) || /^(08|57P|25006|25P03)/.test(error.code ?? '');
  }

  #create(): pg.Pool {
    return createPool({ ...this.config, onConnect: (client) => this.#setUp(client) });
  }

  /**
   * The database is to give up before we do, so that abandoned statements don't pile up there. Behind a pooler that
   * setting would pass to other programs' queries, and the pooler limits the connections anyway.
   */
  async #setUp(client: pg.ClientBase): Promise<void> {
    const backend = backendOf(client);
    await client.query(`select set_config('statement_timeout', '${TIMEOUT_MS}', false) where pg_backend_pid() = $1`, [
      backend,
    ]);
    this.backends.add(backend);
    client.on('end', () => this.backends.delete(backend));
  }
}
