import type { RawBuilder } from 'kysely';
import { inBatches } from './batch.js';
import type { Store } from './store.js';

const KEYS_PER_QUERY = 200;

/**
 * Gives a function that finds one row by its key, and shares its query with others that are waiting. `select` gets a
 * table of keys, in which `value ->> 1` is a key's first part, and must give `value ->> 0` back as `asked`.
 */
export function createLookup<Key extends readonly unknown[], Row>(
  store: Store,
  select: (wanted: RawBuilder<unknown>) => RawBuilder<Row & { asked: string }>,
): (key: Key) => Promise<Row | undefined> {
  return inBatches<Key, Row | undefined>(async (jobs) => {
    const rows = await store.read(select(store.each(jobs.map(({ input }, index) => [String(index), ...input]))));
    const found = new Map(rows.map(({ asked, ...row }) => [Number(asked), row as Row]));
    for (const [index, { resolve }] of jobs.entries()) resolve(found.get(index));
  }, KEYS_PER_QUERY);
}
