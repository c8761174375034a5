// The routes of a league. src/online/league-protocol.ts lists their answers and refusals.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { typed } from '../http.js';
import type { Limits } from '../limits.js';
import { playerFinder } from '../players/identity.js';
import { ID, object, TEXT } from '../schemas.js';
import type { Services } from '../services.js';
import { readDay, todayIn } from './calendar.js';
import { checkMember, checkOwner, describeLeague, findLeague, leaguesOf, setClosed, unknownLeague } from './leagues.js';
import { endMembership, joinLeague, readMembers, startLeague } from './members.js';
import { recallLogin } from './records.js';
import { readTable } from './tables.js';

// Any text is let through, so that a link which has been cut short gets `unknown-league`.
const params = object({ league: TEXT }, ['league']);

const schemas = {
  create: {
    body: object({ name: TEXT, rules: {}, timeZone: { type: 'string', maxLength: 100 } }, ['name', 'timeZone']),
  },
  close: { params, body: object({ isClosed: { type: 'boolean' } }, ['isClosed']) },
  members: {
    params,
    querystring: { type: 'object', properties: { after: { type: 'string', pattern: '^\\d{1,9}$' } } },
  },
  member: { params: object({ league: TEXT, player: ID }, ['league', 'player']) },
  tries: { params, querystring: { type: 'object', properties: { from: TEXT } } },
  dice: { params, querystring: { type: 'object', properties: { day: TEXT } } },
  table: {
    params,
    querystring: {
      type: 'object',
      properties: {
        period: { enum: ['day', 'week', 'all'] },
        day: TEXT,
        after: { type: 'string', pattern: '^\\d{1,15}\\.[\\w-]{22,64}$' },
      },
    },
  },
} as const;

export function addLeagueRoutes(app: FastifyInstance, { store, identity, tries }: Services, limits: Limits): void {
  const routes = typed(app);
  const playerOf = playerFinder(identity, limits);

  /** Who is asking, and the league in the path as it is to them. */
  async function visit(request: FastifyRequest<{ Params: { league: string } }>) {
    const player = await playerOf(request);
    return { player, league: await findLeague(store, request.params.league, player.id) };
  }

  routes.post('/leagues', { schema: schemas.create }, async (request, reply) => {
    const player = await playerOf(request);
    const league = await startLeague(store, request.body, player.id, () => limits.count('leagues', request));
    return reply.code(201).send({ league });
  });

  routes.get('/leagues/:league', { schema: { params } }, async (request) => {
    await limits.count('reads', request);
    return describeLeague(await findLeague(store, request.params.league));
  });

  routes.patch('/leagues/:league', { schema: schemas.close }, async (request) => {
    const { player, league } = await visit(request);
    const { isClosed } = request.body;
    checkOwner(league, player.id);
    await setClosed(store, league.id, isClosed);
    return { ...describeLeague(league), isClosed };
  });

  routes.post('/leagues/:league/members', { schema: { params } }, async (request, reply) => {
    const player = await playerOf(request);
    const { league: id } = request.params;
    if (player.isMember) await recallLogin(store, player.id);
    const isNew = await joinLeague(store, id, player.id, () => limits.count('leagueJoins', request));
    const joined = (await leaguesOf(store, player.id)).find(({ league }) => league === id);
    if (!joined) throw unknownLeague();
    return reply.code(isNew ? 201 : 200).send(joined);
  });

  routes.get('/leagues/:league/members', { schema: schemas.members }, async (request) => {
    const { player, league } = await visit(request);
    checkOwner(league, player.id);
    return readMembers(store, league.id, Number(request.query.after ?? 0));
  });

  routes.delete('/leagues/:league/members/:player', { schema: schemas.member }, async (request, reply) => {
    const { id: asker } = await playerOf(request);
    const { league: id, player } = request.params;
    const league = await findLeague(store, id, player);
    if (player !== asker) checkOwner(league, asker);
    const status = player === asker ? 'left' : 'removed';
    if (league.status === 'member' || (league.status === 'left' && status === 'removed')) {
      await endMembership(store, id, player, status);
    }
    return reply.code(204).send();
  });

  routes.post('/leagues/:league/tries', { schema: { params } }, async (request) =>
    tries.today(request.params.league, await playerOf(request)),
  );

  routes.get('/leagues/:league/tries', { schema: schemas.tries }, async (request) => {
    const { player, league } = await visit(request);
    checkMember(league);
    const { from } = request.query;
    return { tries: await tries.finishedBy(league.id, player.id, from === undefined ? 0 : readDay(from)) };
  });

  routes.get('/leagues/:league/dice', { schema: schemas.dice }, async (request) => {
    const { player, league } = await visit(request);
    checkMember(league);
    const { day } = request.query;
    return tries.dice(league, player.id, day === undefined ? todayIn(league.time_zone).day : readDay(day));
  });

  routes.get('/leagues/:league/table', { schema: schemas.table }, async (request) => {
    const { player, league } = await visit(request);
    checkMember(league);
    const { period = 'day', day: date, after } = request.query;
    const day = date === undefined ? todayIn(league.time_zone).day : readDay(date);
    const hasGames = period === 'day' && (await tries.mayReadOthers(league, player.id, day));
    const reader = { player: player.id, name: player.name };
    return readTable(store, { league: league.id, reader, period, day, after, hasGames });
  });
}
