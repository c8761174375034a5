// Prometheus metrics, on a port of their own. A label holds only what the source declares, and so never an id.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, register } from 'prom-client';
import type { Store } from './database/store.js';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5];

const isStream = (response: ServerResponse): boolean =>
  String(response.getHeader('content-type')).startsWith('text/event-stream');

function measure(app: FastifyInstance, store: Store): void {
  collectDefaultMetrics();
  const events = new Counter({ name: 'yahtzee_events_total', help: 'Events that this process has stored.' });
  store.on('append', (rows) => events.inc(rows.length));

  const inHand = new Set<ServerResponse>();
  new Gauge({
    name: 'yahtzee_open_streams',
    help: 'Event streams that are open.',
    collect() {
      this.set([...inHand].filter(isStream).length);
    },
  });
  app.server.on('request', (_, response) => inHand.add(response.on('close', () => inHand.delete(response))));

  const durations = new Histogram({
    name: 'yahtzee_request_duration_seconds',
    help: 'How long requests took to answer, streams apart.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { raw, statusCode, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    if (!isStream(raw)) durations.observe(labels, elapsedTime / 1000);
  });
}

/** Measures the app, which must not be listening yet, and serves `/metrics` until it closes. Gives the port. */
export async function serveMetrics(app: FastifyInstance, store: Store, host: string, port: number): Promise<number> {
  measure(app, store);
  const server = createServer(async ({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') response.writeHead(404).end('The metrics are at /metrics.\n');
    else response.setHeader('content-type', register.contentType).end(await register.metrics());
  });
  app.addHook('onClose', async () => server.close().closeAllConnections());
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}
