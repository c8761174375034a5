// What all routes share: CORS, the limits on a request, and the form of an error.
import { finished } from 'node:stream';
import cors from '@fastify/cors';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { describeError, log } from './log.js';
import type { Options } from './options.js';
import { Refusal, statusOf, unknownGame } from './refusal.js';

const MAX_BODY_BYTES = 32 * 1024;
/** The largest refused body that is read to its end. It is also the largest that nginx passes on by default. */
const MAX_DISCARDED_BYTES = 1024 * 1024;
/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Puts Fastify's own refusals in our terms. */
function translate(error: FastifyError): Error {
  if (error.statusCode === 413) return new Refusal('too-large', `A body can have up to ${MAX_BODY_BYTES} bytes.`);
  if (error.code === 'FST_ERR_MAX_PARAM_LENGTH') return unknownGame();
  if (error.code === 'FST_ERR_BAD_URL') return new Refusal('bad-request', 'The path is not a valid URL.');
  if (!error.statusCode || error.statusCode >= 500) return error;
  return new Refusal('bad-request', 'The body must be JSON, sent with "Content-Type: application/json".');
}

function sendError(thrown: FastifyError, reply: FastifyReply): void {
  const error: Error & Partial<Pick<Refusal, 'retryAfter'>> & { code?: string } = translate(thrown);
  const status = statusOf(error);
  if (!status) {
    log.error({ stack: error.stack }, 'A request failed.');
    return void reply.code(500).send({ code: 'server-error', message: 'The server has failed. Its log says why.' });
  }
  if (status === 503) log.error(describeError(error.cause), 'The database failed.');
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (error.retryAfter) reply.header('retry-after', error.retryAfter);
  reply.code(status).send({ code: error.code, message: error.message });
}

/**
 * Lets the rest of a refused body arrive before the answer goes out. A connection that closes on unread bytes is reset,
 * and a proxy that is still writing then reports 502 in place of the refusal.
 */
function handleError(error: FastifyError, { raw, headers }: FastifyRequest, reply: FastifyReply): void {
  const shouldWait = !raw.complete && Number(headers['content-length']) <= MAX_DISCARDED_BYTES;
  if (shouldWait) finished(raw.resume(), () => sendError(error, reply));
  else sendError(error, reply);
}

export async function createHttpServer(options: Pick<Options, 'origins' | 'trustProxy'>): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Only the address that the proxy itself has added counts. A client can write any before it.
    trustProxy: options.trustProxy && ((_, hop) => hop === 0),
    // A HEAD request for a stream would never end.
    exposeHeadRoutes: false,
    // The database closes last, so a request that comes in while the server closes can still be answered.
    return503OnClosing: false,
    frameworkErrors: handleError,
  });
  app.setErrorHandler(handleError);
  app.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'There is no such route. If a proxy adds a prefix to paths, it must strip it too.');
  });
  await app.register(cors, {
    origin: options.origins.length ? options.origins : '*',
    methods: ['GET', 'POST'],
    allowedHeaders: ['Authorization', 'Content-Type', 'Last-Event-ID'],
    exposedHeaders: ['Date', 'Retry-After'],
    maxAge: 86_400,
    strictPreflight: false,
  });
  return app;
}
