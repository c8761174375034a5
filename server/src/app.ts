// The routes. docs/online.md describes them for people.
import { Readable } from 'node:stream';
import type { JsonSchemaToTsProvider } from '@fastify/type-provider-json-schema-to-ts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { eventJSON } from './database/schema.js';
import type { Pages, Store } from './database/store.js';
import { Games } from './games.js';
import { createHttpServer, logRequest } from './http.js';
import { createLimits, NO_LIMITS } from './limits.js';
import type { Options } from './options.js';
import { actionSchema, eventsSchema, newGameSchema, newSeatSchema } from './schemas.js';
import { readToken } from './secrets.js';
import { STREAM_HEADERS, Streams } from './streams.js';

/** The largest number that the database's integer column takes. */
const MAX_NUMBER = 2 ** 31 - 1;

const asJSON = (reply: FastifyReply): FastifyReply =>
  reply.type('application/json; charset=utf-8').header('cache-control', 'no-store');

/** The events are stored as JSON, and go out as they are. */
async function* eventsBody(pages: Pages): AsyncGenerator<string> {
  let opening = '{"events":[';
  for await (const rows of pages) {
    yield opening + rows.map(eventJSON).join();
    opening = ',';
  }
  yield opening === ',' ? ']}' : `${opening}]}`;
}

export async function createApp(store: Store, options: Options): Promise<FastifyInstance> {
  const app = await createHttpServer(options);
  const routes = app.withTypeProvider<JsonSchemaToTsProvider>();
  const limits = options.rateLimit ? await createLimits(app) : NO_LIMITS;
  const games = new Games(store);
  const streams = new Streams(store);
  app.addHook('preClose', async () => streams.close());

  routes.get('/health', { exposeHeadRoute: true }, async (_, reply) => {
    reply.header('cache-control', 'no-store');
    await store.checkWrites();
    return { status: 'ok' };
  });

  routes.post('/v1/games', { schema: newGameSchema }, async (request, reply) => {
    reply.code(201);
    return games.create(request.body, (commit) => limits.newGame(request, commit));
  });

  routes.post('/v1/games/:game/seats', { schema: newSeatSchema }, async (request, reply) => {
    await limits.join(request);
    reply.code(201);
    return games.join(request.params.game, request.body.name, request.body.id);
  });

  routes.post('/v1/games/:game/actions', { schema: actionSchema }, async (request, reply) => {
    const token = readToken(request.headers.authorization);
    await limits.action(request);
    const rows = await games.act(request.params.game, token, request.body, (commit) => limits.newGame(request, commit));
    asJSON(reply);
    return `{"events":[${rows.map(eventJSON).join()}]}`;
  });

  routes.get('/v1/games/:game/events', { schema: eventsSchema }, async (request, reply) => {
    const { params, query, headers } = request;
    const isStream = headers.accept?.includes('text/event-stream');
    // A browser that reconnects sends its first URL again, so the header is the later of the two.
    const after = Math.min(Number((isStream && headers['last-event-id']) || query.after || 0), MAX_NUMBER);
    await limits.read(request);
    if (isStream) limits.stream(request, reply);
    const pages = await store.readAfter(params.game, after);
    if (!isStream) return asJSON(reply).send(Readable.from(eventsBody(pages), { objectMode: false }));

    const { raw } = reply.headers(STREAM_HEADERS).hijack();
    for (const [name, value] of Object.entries(reply.getHeaders())) raw.setHeader(name, value!);
    logRequest(request, reply);
    await streams.open(raw, params.game, after, pages);
  });

  return app;
}
