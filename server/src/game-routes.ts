// The routes of a game. docs/protocol.md describes them for people.
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isTry } from '../../src/online/league-protocol.js';
import { LogError } from '../../src/online/protocol.js';
import { eventJSON } from './database/schema.js';
import type { Pages } from './database/store.js';
import type { NewGameGuard } from './games.js';
import { logRequest, typed } from './http.js';
import { seatOfRequest, type Limits } from './limits.js';
import { Refusal } from './refusal.js';
import { actionSchema, eventsSchema, newGameSchema, newSeatSchema, reactionSchema } from './schemas.js';
import type { Caller } from './seating.js';
import { bearerIn } from './secrets.js';
import type { Services } from './services.js';
import { STREAM_HEADERS, Streams } from './streams.js';
import { PresenceFeed } from './table/presence-feed.js';

/** The largest number that the database's integer column takes. */
const MAX_NUMBER = 2 ** 31 - 1;

const asJSON = (reply: FastifyReply): FastifyReply => reply.type('application/json; charset=utf-8');

/** The events are stored as JSON, and go out as they are. */
async function* eventsBody(pages: Pages): AsyncGenerator<string> {
  let opening = '{"events":[';
  for await (const rows of pages) {
    yield opening + rows.map(eventJSON).join();
    opening = ',';
  }
  yield opening === ',' ? ']}' : `${opening}]}`;
}

export function addGameRoutes(app: FastifyInstance, services: Services, limits: Limits): void {
  const { store, identity, seating, presences, tries } = services;
  const routes = typed(app);
  const streams = new Streams(store);
  const feed = new PresenceFeed(store, presences);
  app.addHook('preClose', async () => {
    const reported = presences.close();
    streams.close();
    await reported;
  });

  /** A new game that fails to commit doesn't count. */
  const newGameGuard =
    (request: FastifyRequest): NewGameGuard =>
    async (commit) => {
      await limits.count('games', request);
      await commit().catch(async (error) => {
        await limits.refund('games', request);
        throw error;
      });
    };

  async function callerOf(request: FastifyRequest): Promise<Caller> {
    const token = bearerIn(request.headers.authorization);
    if (!token) throw new Refusal('bad-token', 'This request needs the header "Authorization: Bearer <key or token>".');
    return (await identity.find(request)) ?? { token };
  }

  /** Anybody may read a game, so somebody who can't show a seat is only a watcher. */
  const seatOfReader = (request: FastifyRequest, game: string): Promise<number | undefined> =>
    callerOf(request)
      .then(async (caller) => (await seating.locate(game, caller)).seat)
      .catch(() => undefined);

  routes.post('/games', { schema: newGameSchema }, async (request, reply) => {
    const player = await identity.find(request);
    reply.code(201);
    return seating.create(request.body, player, newGameGuard(request));
  });

  routes.post('/games/:game/seats', { schema: newSeatSchema }, async (request, reply) => {
    await limits.count('joins', request);
    const player = await identity.find(request);
    reply.code(201);
    return seating.join(request.params.game, request.body, player);
  });

  routes.post('/games/:game/actions', { schema: actionSchema }, async (request, reply) => {
    await limits.count('seatActions', request, seatOfRequest(request));
    // A made-up token has an allowance of its own.
    await limits.count('actions', request);
    const { game } = request.params;
    const rows = isTry(game)
      ? await tries.act(game, await identity.require(request), request.body)
      : await seating.act(game, await callerOf(request), request.body, newGameGuard(request));
    asJSON(reply);
    return `{"events":[${rows.map(eventJSON).join()}]}`;
  });

  routes.post('/games/:game/reactions', { schema: reactionSchema }, async (request, reply) => {
    await limits.count('actions', request);
    const { game, seat } = await seating.locate(request.params.game, await callerOf(request));
    if (!game.referee.presentSeats.includes(seat))
      throw new LogError('not-playing', 'Only somebody who is seated can react.');
    await limits.count('reactions', request, `${game.id} ${seat}`);
    await presences.react(game.id, { seat, emoji: request.body.emoji });
    return reply.code(204).send();
  });

  routes.get('/games/:game/events', { schema: eventsSchema }, async (request, reply) => {
    const { params, query, headers } = request;
    const isStream = headers.accept?.includes('text/event-stream');
    // A browser that reconnects sends its first URL again, so the header is the later of the two.
    const after = Math.min(Number((isStream && headers['last-event-id']) || query.after || 0), MAX_NUMBER);
    await limits.count('reads', request);
    const hasTable = !isTry(params.game);
    if (!hasTable) await tries.checkReader(params.game, (await identity.require(request)).id);
    else await identity.refuseExpired(request);
    if (isStream) limits.stream(request, reply);
    const pages = await store.readAfter(params.game, after);
    if (!isStream) return asJSON(reply).send(Readable.from(eventsBody(pages), { objectMode: false }));

    const seat = hasTable && headers.authorization ? await seatOfReader(request, params.game) : undefined;
    const { raw } = reply.headers(STREAM_HEADERS).hijack();
    for (const [name, value] of Object.entries(reply.getHeaders())) raw.setHeader(name, value!);
    logRequest(request, reply);
    await streams.open(raw, params.game, after, pages);
    if (raw.destroyed || raw.writableEnded) return;
    if (seat !== undefined) raw.on('close', presences.arrive(params.game, seat));
    if (hasTable && query.presence === 'true') feed.follow(params.game, raw);
  });
}
