import rateLimit, { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { withoutPort } from './proxies.js';
import { Refusal } from './refusal.js';
import { readToken } from './secrets.js';

// For one address. An office of 100 people, who each follow ten games, makes 2,000 reads a minute.
const GAMES_AN_HOUR = 60;
const JOINS_AN_HOUR = 600;
const READS_A_MINUTE = 3000;
const ACTIONS_A_MINUTE = 6000;
const OPEN_STREAMS = 200;
/** For one seat. */
const ACTIONS_A_SECOND = 20;
/** How many addresses, and how many seats, are being counted at most. */
const COUNTERS = 50_000;

/** The limits on what one address or one seat may ask of this process. Each throws `rate-limited`. */
export interface Limits {
  /** Runs the commit of a new game. One that fails doesn't count. */
  newGame(request: FastifyRequest, commit: () => Promise<void>): Promise<void>;
  join(request: FastifyRequest): Promise<void>;
  read(request: FastifyRequest): Promise<void>;
  action(request: FastifyRequest): Promise<void>;
  /** Counts a stream until its response closes. */
  stream(request: FastifyRequest, reply: FastifyReply): void;
}

const allow = async (): Promise<void> => {};

export const NO_LIMITS: Limits = {
  newGame: (_, commit) => commit(),
  join: allow,
  read: allow,
  action: allow,
  stream() {},
};

/** An IPv6 network counts as one address. */
const addressOf = ({ ip }: FastifyRequest): string => normalizeIP(withoutPort(ip));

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
  const counter = (options: RateLimitOptions) =>
    app.createRateLimit({ cache: COUNTERS, keyGenerator: addressOf, ...options } as object);
  const games = counter({ max: GAMES_AN_HOUR, timeWindow: 3_600_000 });
  const joins = counter({ max: JOINS_AN_HOUR, timeWindow: 3_600_000 });
  const reads = counter({ max: READS_A_MINUTE, timeWindow: 60_000 });
  const actions = counter({ max: ACTIONS_A_MINUTE, timeWindow: 60_000 });
  const seatActions = counter({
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

    join: (request) => count(joins, request, `One address can join ${JOINS_AN_HOUR} games an hour. Try again later.`),

    read: (request) => count(reads, request, `One address can read events ${READS_A_MINUTE} times a minute.`),

    async action(request) {
      await count(seatActions, request, `One seat can send ${ACTIONS_A_SECOND} actions a second.`);
      // A made-up token has an allowance of its own.
      await count(actions, request, `One address can send ${ACTIONS_A_MINUTE} actions a minute.`);
    },

    stream(request, reply) {
      if (reply.raw.destroyed) return;
      const address = addressOf(request);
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
