import { isPostgres } from '../options.js';
import type { Database } from './schema.js';

/** Opens a PostgreSQL URL or an SQLite file, and migrates it. Only the driver that is needed gets loaded. */
export async function openDatabase(where: string): Promise<Database> {
  if (isPostgres(where)) return (await import('./postgres.js')).openPostgres(where);
  return (await import('./sqlite.js')).openSqlite(where);
}
