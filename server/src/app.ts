import type { FastifyInstance } from 'fastify';
import type { Store } from './database/store.js';
import { addGameRoutes } from './game-routes.js';
import { createHttpServer } from './http.js';
import { addLeagueRoutes } from './leagues/routes.js';
import { createLimits, NO_LIMITS } from './limits.js';
import type { Options } from './options.js';
import { addPlayerRoutes } from './players/routes.js';
import { addNotifications } from './push/routes.js';
import { createServices } from './services.js';

/** The server with all its routes. */
export async function createApp(store: Store, options: Options): Promise<FastifyInstance> {
  const app = await createHttpServer(options);
  const limits = options.rateLimit ? await createLimits(app) : NO_LIMITS;
  const services = createServices(store, options);

  app.get('/health', { exposeHeadRoute: true }, async (_, reply) => {
    reply.header('cache-control', 'no-store');
    await store.checkWrites();
    return { status: 'ok' };
  });

  async function addApi(api: FastifyInstance): Promise<void> {
    api.addHook('onRequest', (_, reply, done) => {
      reply.header('cache-control', 'no-store');
      done();
    });
    if (options.membersOnly) api.addHook('onRequest', (request) => services.identity.requireMember(request));
    addGameRoutes(api, services, limits);
    addPlayerRoutes(api, services, limits);
    addNotifications(api, services, limits, options);
    addLeagueRoutes(api, services, limits);
  }
  await app.register(addApi, { prefix: '/v1' });

  return app;
}
