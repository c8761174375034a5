// What all routes share: CORS, the limits on a request, its line in the log, and the form of an error.
import { finished } from 'node:stream';
import cors from '@fastify/cors';
import type { JsonSchemaToTsProvider } from '@fastify/type-provider-json-schema-to-ts';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifySchemaValidationError,
} from 'fastify';
import { quote } from '../../src/rules/error.js';
import { describeError, log } from './log.js';
import type { Options } from './options.js';
import { trustIn } from './proxies.js';
import { Refusal, statusOf, unknownGame } from './refusal.js';

const MAX_BODY_BYTES = 32 * 1024;
/** The largest refused body that is read to its end. It is also the largest that nginx passes on by default. */
const MAX_DISCARDED_BYTES = 1024 * 1024;
/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 30_000;

/** The server, with each route's types following from its schema. */
export const typed = (app: FastifyInstance) => app.withTypeProvider<JsonSchemaToTsProvider>();

/** Says which part of a request doesn't fit its route's schema, and why. */
function describeMisfit(
  [{ instancePath, keyword, params, message }]: FastifySchemaValidationError[],
  part: string,
): string {
  const path = instancePath.slice(1).replaceAll('/', '.');
  const what = path ? `"${path}"` : `The ${part}`;
  if (keyword === 'additionalProperties') return `${what} cannot have the key ${quote(params.additionalProperty)}.`;
  if (keyword === 'enum') return `${what} must be one of ${(params.allowedValues as string[]).join(', ')}.`;
  return `${what} ${message}.`;
}

/** Puts Fastify's own refusals in our terms. */
function translate(error: FastifyError): Error {
  const { validation, validationContext } = error;
  if (validationContext === 'params' && validation![0].instancePath === '/game') return unknownGame();
  if (validation) return new Refusal('bad-request', describeMisfit(validation, validationContext!));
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

/** A route is logged as it was declared, such as `/v1/games/:game/seats`, so that no id gets into the log. */
export function logRequest({ method, routeOptions }: FastifyRequest, { statusCode, elapsedTime }: FastifyReply): void {
  log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime * 10) / 10 }, 'Answered.');
}

export async function createHttpServer(options: Pick<Options, 'origins' | 'trustProxy'>): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: trustIn(options.trustProxy),
    // An unknown key is refused, so that a client which sends `faces` learns at once that they count for nothing.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, discriminator: true } },
    // A HEAD request for a stream would never end.
    exposeHeadRoutes: false,
    // The database closes last, so a request that comes in while the server closes can still be answered.
    return503OnClosing: false,
    frameworkErrors: handleError,
  });
  app.setErrorHandler(handleError);
  // Many clients name this type on every request, also on one that has no body.
  const parseJSON = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) =>
    body ? parseJSON(request, body, done) : done(null),
  );
  app.addHook('onResponse', (request, reply, done) => {
    // A stream was logged when it opened.
    if (!reply.raw.hasHeader('x-accel-buffering')) logRequest(request, reply);
    done();
  });
  app.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'There is no such route. If a proxy adds a prefix to paths, it must strip it too.');
  });
  await app.register(cors, {
    origin: options.origins.length ? options.origins : '*',
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowedHeaders: ['Authorization', 'Content-Type', 'Last-Event-ID'],
    exposedHeaders: ['Date', 'Retry-After'],
    maxAge: 86_400,
    strictPreflight: false,
  });
  return app;
}
