// The yardstick: the server's own HTTP stack and database connection, with routes that only commit one row.
import { sql } from 'kysely';
import { openDatabase } from '../../../server/src/database/open.js';
import { Store } from '../../../server/src/database/store.js';
import { createHttpServer } from '../../../server/src/http.js';

interface Route {
  Params: { game: string };
  Body: { after: number; action: object };
}

const database = await openDatabase(process.argv[2]);
const store = new Store(database);
const app = await createHttpServer({ origins: [], trustProxy: false });
await sql`create table bare (game text, n integer, body text, primary key (game, n))`.execute(database.queries);

app.post<Route>('/alone/:game/actions', async ({ params, body }) => {
  const row = sql.join([params.game, body.after + 1, JSON.stringify(body.action)]);
  await sql`insert into bare values (${row})`.execute(database.queries);
  return { events: [body.action] };
});

// Requests that arrive together share a commit here, as the server's do.
app.post<Route>('/shared/:game/actions', async ({ params: { game }, body }) => {
  const row = { game, n: body.after + 1, at: Date.now(), body: JSON.stringify(body.action) };
  await store.append([{ ...row, token_hash: null, action_id: null }]);
  return { events: [body.action] };
});

console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }));
