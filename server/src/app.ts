// The routes. docs/online.md describes them for people.
import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { isId } from '../../src/online/protocol.js';
import { eventJSON, type EventRow } from './database/schema.js';
import type { Store } from './database/store.js';
import { Games } from './games.js';
import { createHttpServer } from './http.js';
import { createLimits, NO_LIMITS } from './limits.js';
import type { Options } from './options.js';
import { unknownGame } from './refusal.js';
import { readAction, readAfter, readNewGame, readNewSeat, readToken } from './requests.js';
import { Streams } from './streams.js';

interface GameRoute {
  Params: { game: string };
  Querystring: { after?: unknown };
}

function readGame({ game }: GameRoute['Params']): string {
  if (!isId(game)) throw unknownGame();
  return game;
}

/** The events are stored as JSON, and go out as they are. */
function eventsBody(reply: FastifyReply, rows: EventRow[]): string {
  reply.type('application/json; charset=utf-8').header('cache-control', 'no-store');
  return `{"events":[${rows.map(eventJSON).join()}]}`;
}

export async function createApp(store: Store, options: Options): Promise<FastifyInstance> {
  const app = await createHttpServer(options);
  const limits = options.rateLimit ? await createLimits(app) : NO_LIMITS;
  const games = new Games(store);
  const streams = new Streams(store);
  app.addHook('preClose', async () => streams.close());

  app.get('/health', { exposeHeadRoute: true }, async (_, reply) => {
    await store.check();
    reply.header('cache-control', 'no-store');
    return { status: 'ok' };
  });

  app.post('/v1/games', async (request, reply) => {
    const { rules, name } = readNewGame(request.body);
    reply.code(201);
    return games.create(rules, name, (commit) => limits.newGame(request, commit));
  });

  app.post<GameRoute>('/v1/games/:game/seats', async (request, reply) => {
    const game = readGame(request.params);
    const { name, id } = readNewSeat(request.body);
    reply.code(201);
    return games.join(game, name, id);
  });

  app.post<GameRoute>('/v1/games/:game/actions', async (request, reply) => {
    const game = readGame(request.params);
    const token = readToken(request.headers.authorization);
    await limits.action(request);
    const rows = await games.act(game, token, readAction(request.body), (commit) => limits.newGame(request, commit));
    return eventsBody(reply, rows);
  });

  app.get<GameRoute>('/v1/games/:game/events', async (request, reply) => {
    const game = readGame(request.params);
    const isStream = request.headers.accept?.includes('text/event-stream');
    // A browser that reconnects sends its first URL again, so the header is the later of the two.
    const after = readAfter((isStream && request.headers['last-event-id']) || request.query.after);
    if (!isStream) return eventsBody(reply, await store.readAfter(game, after));

    limits.stream(request, reply);
    const rows = await store.readAfter(game, after);
    streams.open(reply.hijack().raw, reply.getHeaders() as OutgoingHttpHeaders, game, after, rows);
  });

  return app;
}
