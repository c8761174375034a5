// The routes of a player. docs/protocol.md describes them for people.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { cleanName } from '../../../src/engine/clean-name.js';
import type { Me } from '../../../src/online/player-protocol.js';
import { MAX_NAME_LENGTH } from '../../../src/online/protocol.js';
import { checkName } from '../../../src/online/referee.js';
import { typed } from '../http.js';
import type { Limits } from '../limits.js';
import { GAME, ID, object, TEXT } from '../schemas.js';
import { memberRefusal } from '../seating.js';
import { bearerIn } from '../secrets.js';
import type { Services } from '../services.js';
import { playerFinder, type Player } from './identity.js';

const DEVICE_NAME = { type: 'string', maxLength: MAX_NAME_LENGTH } as const;
const PLAYER = object({ player: ID }, ['player']);

export function addPlayerRoutes(app: FastifyInstance, services: Services, limits: Limits): void {
  const { store, identity, devices, departures, gameList, opponents, seats, seating } = services;
  const routes = typed(app);
  const playerOf = playerFinder(identity, limits);

  function refuseMember(player: Player | undefined, what: string = 'has no keys'): void {
    if (player?.isMember) throw memberRefusal(what);
  }

  /** Every try is counted first, so that many at once gain nothing. One that succeeds is then taken back. */
  async function withCode<T>(request: FastifyRequest, use: () => Promise<T>): Promise<T> {
    await limits.count('wrongCodes', request);
    const answer = await use();
    await limits.refund('wrongCodes', request);
    return answer;
  }

  routes.post(
    '/players',
    { schema: { body: object({ name: TEXT, device: DEVICE_NAME }, ['name']) } },
    async (request, reply) => {
      const name = checkName(cleanName(request.body.name));
      await limits.count('players', request);
      refuseMember(await identity.find(request));
      return reply.code(201).send(await devices.signUp(name, request.body.device));
    },
  );

  routes.get('/me', async (request): Promise<Me> => {
    const { id, name, isMember } = await playerOf(request);
    const [games, invitations, met, leagues] = await Promise.all([
      gameList.of(id),
      opponents.invitationsTo(id),
      opponents.of(id),
      services.leaguesOf(id),
    ]);
    return { player: id, name, isMember, games, invitations, opponents: met, leagues };
  });

  routes.patch('/me', { schema: { body: object({ name: TEXT }, ['name']) } }, async (request) => {
    const player = await playerOf(request);
    refuseMember(player, 'cannot be renamed');
    const name = checkName(cleanName(request.body.name));
    await store.write(sql`update players set name = ${name} where id = ${player.id}`);
    return { player: player.id, name };
  });

  routes.delete('/me', async (request, reply) => {
    await departures.delete((await playerOf(request)).id);
    return reply.code(204).send();
  });

  routes.post('/me/codes', async (request, reply) => {
    const player = await playerOf(request);
    refuseMember(player);
    await limits.count('codes', request, player.id);
    return reply.code(201).send({ code: await devices.makeCode(player) });
  });

  routes.post('/codes/check', { schema: { body: object({ code: TEXT }, ['code']) } }, (request) =>
    withCode(request, () => devices.checkCode(request.body.code)),
  );

  routes.post(
    '/keys',
    { schema: { body: object({ code: TEXT, device: DEVICE_NAME }, ['code']) } },
    async (request, reply) => {
      const { body, headers } = request;
      reply.code(201);
      return withCode(request, async () => {
        const sender = await identity.find(request);
        refuseMember(sender);
        return devices.link(body.code, body.device, sender && { id: sender.id, key: bearerIn(headers.authorization)! });
      });
    },
  );

  routes.get('/me/devices', async (request) => ({ devices: await devices.list(await playerOf(request)) }));

  routes.delete(
    '/me/devices/:device',
    { schema: { params: object({ device: ID }, ['device']) } },
    async (request, reply) => {
      await devices.signOut(await playerOf(request), request.params.device);
      return reply.code(204).send();
    },
  );

  routes.get('/me/games/:game', { schema: { params: GAME } }, async (request) => ({
    seat: await seats.seatOf(request.params.game, (await playerOf(request)).id),
  }));

  routes.put(
    '/me/games/:game',
    { schema: { params: GAME, body: object({ token: ID }, ['token']) } },
    async (request) => ({
      seat: await seating.claim(request.params.game, request.body.token, await playerOf(request)),
    }),
  );

  routes.patch(
    '/me/games/:game',
    { schema: { params: GAME, body: object({ seen: { enum: [true] } }, ['seen']) } },
    async (request, reply) => {
      await gameList.markSeen(request.params.game, (await playerOf(request)).id);
      return reply.code(204).send();
    },
  );

  routes.delete('/me/games/:game', { schema: { params: GAME } }, async (request, reply) => {
    await gameList.remove(request.params.game, (await playerOf(request)).id);
    return reply.code(204).send();
  });

  routes.post('/games/:game/invitations', { schema: { params: GAME, body: PLAYER } }, async (request, reply) => {
    const sender = await playerOf(request);
    await limits.count('invitations', request, sender.id);
    await opponents.invite(request.params.game, sender, request.body.player);
    return reply.code(201).send({});
  });

  routes.delete('/me/invitations/:game', { schema: { params: GAME } }, async (request, reply) => {
    await opponents.decline(request.params.game, (await playerOf(request)).id);
    return reply.code(204).send();
  });

  routes.put('/me/blocks/:player', { schema: { params: PLAYER } }, async (request, reply) => {
    await opponents.block((await playerOf(request)).id, request.params.player);
    return reply.code(204).send();
  });

  routes.delete('/me/blocks/:player', { schema: { params: PLAYER } }, async (request, reply) => {
    await opponents.unblock((await playerOf(request)).id, request.params.player);
    return reply.code(204).send();
  });
}
