import { sql } from 'kysely';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Store } from '../database/store.js';

const SETTING = 'vapid-keys';

/** Whichever process stores a pair first, all of them read that one back. */
async function readOrMake(store: Store): Promise<VapidKeys> {
  const [row] = await store.read(sql<{ value: string }>`select value from settings where name = ${SETTING}`);
  if (row) return JSON.parse(row.value);
  await store.write(sql`
    insert into settings (name, value) values (${SETTING}, ${JSON.stringify(generateVAPIDKeys())})
    on conflict do nothing`);
  return readOrMake(store);
}

/** Gives a function for the pair of keys that signs this server's pushes. After a failure, its next call tries again. */
export function vapidKeysIn(store: Store): () => Promise<VapidKeys> {
  let keys: Promise<VapidKeys> | undefined;
  // The database that comes back may be another one.
  store.on('reconnect', () => (keys = undefined));
  return () =>
    (keys ??= readOrMake(store).catch((error) => {
      keys = undefined;
      throw error;
    }));
}
