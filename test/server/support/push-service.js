// A stand-in for a browser maker's push service, on loopback. It also keeps the browsers' keys, so as to decrypt.
import { createECDH, createPublicKey, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { jwtVerify } from 'jose';
import { until } from '../../../scripts/lib/processes.js';

/** Checks a request's VAPID signature against the key that the subscription was made for, and gives its claims. */
async function verify(authorization, serverKey, audience) {
  const [, token, key] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization);
  if (key !== serverKey) throw new Error('The push names another key than the subscription was made for.');
  const point = Buffer.from(serverKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { audience, algorithms: ['ES256'], requiredClaims: ['exp', 'sub'] };
  return (await jwtVerify(token, publicKey, options)).payload;
}

/** Starts a service. Give its `url` to `--push-origin`, and `close()` it. */
export async function startPushService() {
  const inboxes = new Map();
  const server = createServer(async (request, response) => {
    const inbox = inboxes.get(request.url);
    service.paths.push(request.url);
    if (!inbox) return void response.writeHead(404).end();
    const { headers } = request;
    const push = { headers };
    try {
      const body = await buffer(request);
      push.claims = await verify(headers.authorization, inbox.serverKey, service.url);
      push.text = ece.decrypt(body, { version: headers['content-encoding'], ...inbox.secrets }).toString();
      push.message = JSON.parse(push.text);
    } catch (error) {
      push.error = error;
    }
    inbox.pushes.push(push);
    inbox.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const service = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Those of all the requests that it has had. */
    paths: [],

    /** Does what a browser's `pushManager.subscribe()` does, for the server with this public key. */
    subscribe(serverKey) {
      const privateKey = createECDH('prime256v1');
      const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
      const path = `/push/${randomBytes(12).toString('hex')}`;
      let taken = 0;
      const inbox = {
        serverKey,
        secrets: { privateKey, authSecret: keys.auth },
        subscription: { endpoint: service.url + path, expirationTime: null, keys },
        /** Each has its `headers`, its signature's `claims`, and its content as `text` and as `message`. */
        pushes: [],
        /** Replace it to have the service fail or hang. */
        answer: (response) => response.writeHead(201).end(),

        /** Waits for the first push that it has not given yet. */
        async next() {
          await until(() => inbox.pushes.length > taken, 20_000);
          const push = inbox.pushes[taken++];
          if (push.error) throw push.error;
          return push;
        },
      };
      inboxes.set(path, inbox);
      return inbox;
    },

    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return service;
}
