// The yardstick: the server's own HTTP stack and database connection, with a route that only commits one row.
import { openDatabase } from '../../../server/src/database/open.js';
import { Store } from '../../../server/src/database/store.js';
import { createHttpServer } from '../../../server/src/http.js';

interface Route {
  Params: { game: string };
  Body: { after: number; action: object };
}

const database = await openDatabase(process.argv[2]);
const store = new Store(database);
const app = await createHttpServer({ origins: [], trustProxy: [] });

// Requests that arrive together share a commit here, as the server's do.
app.post<Route>('/bare/:game/actions', async ({ params: { game }, body }) => {
  const row = { game, n: body.after + 1, at: Date.now(), body: JSON.stringify(body.action) };
  await store.append({ rows: [{ ...row, token_hash: null, action_id: null, position: null }] });
  return { events: [body.action] };
});

console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }));
