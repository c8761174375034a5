// The routes for notifications. docs/protocol.md describes them for people.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { typed } from '../http.js';
import type { Limits } from '../limits.js';
import { describeError, log } from '../log.js';
import type { Options } from '../options.js';
import { object, TEXT } from '../schemas.js';
import type { Services } from '../services.js';
import { normalAddress, readSubscription } from './read-subscription.js';
import { Sender } from './sender.js';
import { Subscriptions } from './subscriptions.js';
import { vapidKeysIn } from './vapid-keys.js';

/** What a browser's `PushSubscription` gives as JSON. It has other keys too, and may gain more. */
const SUBSCRIPTION = {
  type: 'object',
  required: ['endpoint', 'keys'],
  properties: {
    endpoint: TEXT,
    keys: { type: 'object', required: ['p256dh', 'auth'], properties: { p256dh: TEXT, auth: TEXT } },
  },
} as const;

const subscribeSchema = {
  body: object({ subscription: SUBSCRIPTION, lang: TEXT, url: TEXT }, ['subscription', 'lang', 'url']),
};
const unsubscribeSchema = { body: object({ endpoint: TEXT }, ['endpoint']) };

/** Adds the routes, and sends notifications for as long as the server runs. */
export function addNotifications(app: FastifyInstance, services: Services, limits: Limits, options: Options): void {
  const { store, identity } = services;
  const { origins, pushOrigins } = options;
  const routes = typed(app);
  const subscriptions = new Subscriptions(store);
  const keys = vapidKeysIn(store);
  const sender = new Sender({ services, subscriptions, pushOrigins, keys });
  app.addHook('onClose', () => sender.close());
  keys().catch((error) => log.warn(describeError(error.cause ?? error), 'The keys for notifications have to wait.'));

  /** The server's own page needs no place in --origin. Behind a proxy, only the browser knows that page's address. */
  const sitesFor = ({ headers }: FastifyRequest): string[] =>
    origins.length && headers['sec-fetch-site'] === 'same-origin' ? [...origins, headers.origin ?? ''] : origins;

  routes.get('/push-key', async (request) => {
    await limits.count('reads', request);
    return { key: (await keys()).publicKey };
  });

  routes.put('/me/push', { schema: subscribeSchema }, async (request, reply) => {
    await limits.count('subscriptions', request);
    const player = await identity.require(request);
    await subscriptions.save(player, readSubscription(request.body, sitesFor(request), pushOrigins));
    return reply.code(204).send();
  });

  routes.delete('/me/push', { schema: unsubscribeSchema }, async (request, reply) => {
    await limits.count('subscriptions', request);
    const player = await identity.require(request);
    await subscriptions.drop({ endpoint: normalAddress(request.body.endpoint), player: player.id });
    return reply.code(204).send();
  });
}
