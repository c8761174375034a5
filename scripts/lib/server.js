import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { root } from './project.js';

/** @typedef {{ body?: string | Uint8Array, status?: number, headers?: Record<string, string> }} Answer */

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves a folder on the loopback address, byte for byte. Each server is an origin of its own.
 *
 * `routes` is a Map from a path to what to send instead: a body, or `{ body, status, headers }`. It may be changed
 * while the server runs. `headers` go with every response.
 *
 * @param {{ folder?: string, headers?: Record<string, string> }} [options]
 */
export async function serve({ folder = root, headers = {} } = {}) {
  /** @type {Map<string, string | Answer>} */
  const routes = new Map([['/favicon.ico', { status: 204 }]]);

  /**
   * @param {string} path
   * @returns {Promise<Answer>}
   */
  async function answer(path) {
    const route = routes.get(path);
    if (route !== undefined) return typeof route === 'string' ? { body: route } : route;
    const file = join(folder, normalize(path), path.endsWith('/') ? 'index.html' : '');
    return readFile(file).then(
      (body) => ({ body }),
      () => ({ status: 404 }),
    );
  }

  const server = createServer(async (request, response) => {
    const path = (request.url ?? '/').split('?')[0];
    const { body, status = 200, headers: own } = await answer(path);
    const type = TYPES[extname(path) || '.html'] ?? 'application/octet-stream';
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store', ...headers, ...own }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

  return {
    url: `http://127.0.0.1:${port}`,
    routes,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
