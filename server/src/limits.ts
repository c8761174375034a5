import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { withoutPort } from './proxies.js';
import { Refusal } from './refusal.js';
import { hash } from './secrets.js';

const WINDOWS_MS = { 'a second': 1000, 'in ten seconds': 10_000, 'a minute': 60_000, 'an hour': 3_600_000 };

/** Reads as a sentence: one `per` can `verb` `max` `things` `window`. */
interface Rate {
  readonly per: 'address' | 'player' | 'seat';
  readonly verb: string;
  readonly max: number;
  readonly things: string;
  readonly window: keyof typeof WINDOWS_MS;
}

// An address may be an office of 100 people, who each follow ten games, and so make 2,000 reads a minute.
const RATES = {
  games: { per: 'address', verb: 'start', max: 60, things: 'games', window: 'an hour' },
  joins: { per: 'address', verb: 'join', max: 600, things: 'games', window: 'an hour' },
  reads: { per: 'address', verb: 'make', max: 3000, things: 'reads', window: 'a minute' },
  actions: { per: 'address', verb: 'send', max: 6000, things: 'actions', window: 'a minute' },
  seatActions: { per: 'seat', verb: 'send', max: 20, things: 'actions', window: 'a second' },
  reactions: { per: 'seat', verb: 'send', max: 5, things: 'reactions', window: 'in ten seconds' },
  players: { per: 'address', verb: 'make', max: 200, things: 'players', window: 'an hour' },
  codes: { per: 'player', verb: 'make', max: 20, things: 'codes', window: 'an hour' },
  wrongCodes: { per: 'address', verb: 'try', max: 10, things: 'wrong codes', window: 'a minute' },
  invitations: { per: 'player', verb: 'send', max: 20, things: 'invitations', window: 'an hour' },
  leagues: { per: 'address', verb: 'start', max: 30, things: 'leagues', window: 'an hour' },
  leagueJoins: { per: 'address', verb: 'join', max: 600, things: 'leagues', window: 'an hour' },
  subscriptions: { per: 'address', verb: 'change', max: 600, things: 'subscriptions', window: 'a minute' },
} satisfies Record<string, Rate>;

const OPEN_STREAMS = 200;
/** How many addresses, players or seats are being counted at most, for each rate. */
const COUNTERS = 50_000;

type RateName = keyof typeof RATES;

/** The limits on what one address, player or seat may ask of this process. Each throws `rate-limited`. */
export interface Limits {
  /** `who` is the player or the seat, for a rate that is theirs. */
  count(rate: RateName, request: FastifyRequest, who?: string): Promise<void>;
  /** Takes back a request that has been counted by its address. */
  refund(rate: RateName, request: FastifyRequest): Promise<void>;
  /** Counts a stream until its response closes. */
  stream(request: FastifyRequest, reply: FastifyReply): void;
}

export const NO_LIMITS: Limits = { async count() {}, async refund() {}, stream() {} };

/** An IPv6 network counts as one address. */
const addressOf = ({ ip }: FastifyRequest): string => normalizeIP(withoutPort(ip));

/** Stands for a seat before its token has been checked. Nobody else has that token, so nobody else can use up its rate. */
export const seatOfRequest = ({ params, headers }: FastifyRequest): string =>
  hash(`${(params as { game: string }).game} ${headers.authorization}`);

export async function createLimits(app: FastifyInstance): Promise<Limits> {
  await app.register(rateLimit, { global: false });
  const counted = new WeakMap<FastifyRequest, string>();
  const keyGenerator = (request: FastifyRequest): string => counted.get(request)!;
  const counters = new Map(
    Object.entries(RATES).map(([name, { max, window }]) => [
      name,
      // The plugin's typings leave out `cache` here, though each counter takes its own.
      app.createRateLimit({ cache: COUNTERS, keyGenerator, max, timeWindow: WINDOWS_MS[window] } as object),
    ]),
  );
  const streams = new Map<string, number>();

  return {
    async count(rate, request, who = addressOf(request)) {
      counted.set(request, who);
      const verdict = await counters.get(rate)!(request);
      if (verdict.isAllowed || !verdict.isExceeded) return;
      const { per, verb, max, things, window } = RATES[rate];
      const message = `One ${per} can ${verb} ${max} ${things} ${window}. Try again later.`;
      throw new Refusal('rate-limited', message, { retryAfter: verdict.ttlInSeconds });
    },

    async refund(rate, request) {
      counted.set(request, addressOf(request));
      await counters.get(rate)!(request, { refund: true });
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
