import rateLimit, { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from './refusal.js';
import { readToken } from './requests.js';

const GAMES_AN_HOUR = 60;
const ACTIONS_A_SECOND = 20;
const OPEN_STREAMS = 200;
/** How many addresses, and how many seats, are being counted at most. */
const COUNTERS = 50_000;

/** The limits on what one address or one seat may ask of this process. Each throws `rate-limited`. */
export interface Limits {
  /** Runs the commit of a new game. One that fails doesn't count. */
  newGame(request: FastifyRequest, commit: () => Promise<void>): Promise<void>;
  action(request: FastifyRequest): Promise<void>;
  /** Counts a stream until its response closes. */
  stream(request: FastifyRequest, reply: FastifyReply): void;
}

export const NO_LIMITS: Limits = { newGame: (_, commit) => commit(), action: async () => {}, stream() {} };

type Counter = ReturnType<FastifyInstance['createRateLimit']>;

async function count(counter: Counter, request: FastifyRequest, message: string): Promise<void> {
  const verdict = await counter(request);
  if (!verdict.isAllowed && verdict.isExceeded) {
    throw new Refusal('rate-limited', message, { retryAfter: verdict.ttlInSeconds });
  }
}

export async function createLimits(app: FastifyInstance): Promise<Limits> {
  await app.register(rateLimit, { global: false });
  // The plugin's typings leave out `cache` here, though each counter takes its own.
  const counter = (options: RateLimitOptions) => app.createRateLimit({ cache: COUNTERS, ...options } as object);
  const games = counter({ max: GAMES_AN_HOUR, timeWindow: 3_600_000 });
  const actions = counter({
    max: ACTIONS_A_SECOND,
    timeWindow: 1000,
    // A seat has one token, so nobody else can use up its allowance.
    keyGenerator: ({ params, headers }) => `${(params as { game: string }).game} ${readToken(headers.authorization)}`,
  });
  const streams = new Map<string, number>();

  return {
    async newGame(request, commit) {
      await count(games, request, `One address can start ${GAMES_AN_HOUR} games an hour. Try again later.`);
      try {
        await commit();
      } catch (error) {
        await games(request, { refund: true });
        throw error;
      }
    },

    action: (request) => count(actions, request, `One seat can send ${ACTIONS_A_SECOND} actions a second.`),

    stream(request, reply) {
      if (reply.raw.destroyed) return;
      const address = normalizeIP(request.ip);
      const open = streams.get(address) ?? 0;
      if (open >= OPEN_STREAMS) {
        throw new Refusal('rate-limited', `One address can have ${OPEN_STREAMS} streams open.`, { retryAfter: 10 });
      }
      streams.set(address, open + 1);
      reply.raw.on('close', () => {
        const left = streams.get(address)! - 1;
        if (left) streams.set(address, left);
        else streams.delete(address);
      });
    },
  };
}
