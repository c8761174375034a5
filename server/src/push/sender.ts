import { setTimeout as sleep } from 'node:timers/promises';
import type { VapidKeys } from 'web-push';
import { describeError, log } from '../log.js';
import type { NewsItem } from '../news.js';
import type { Services } from '../services.js';
import { HEARTBEAT_MS } from '../streams.js';
import { Outbox, type Outcome } from './outbox.js';
import { Relevance } from './relevance.js';
import { send } from './send.js';
import { serviceOf } from './push-services.js';
import type { Recipient, Subscriptions } from './subscriptions.js';

/** How long a push service may take to answer. */
const TIME_LIMIT_MS = 10_000;
/** How long a server that is stopping goes on sending. */
const CLOSING_MS = 2000;

interface Parts {
  readonly services: Services;
  readonly subscriptions: Subscriptions;
  readonly pushOrigins: readonly string[];
  keys(): Promise<VapidKeys>;
}

/**
 * Turns this process's news into pushes. No request waits for it. All the reading and encrypting for a push is left
 * until its service is free to take it, so a service that hangs costs next to nothing.
 */
export class Sender {
  /** By push service. */
  readonly #outboxes = new Map<string, Outbox>();
  readonly #ticks = setInterval(() => this.#outboxes.forEach((outbox) => outbox.tick()), HEARTBEAT_MS).unref();
  /** The news whose recipients are being looked up. */
  readonly #lookups = new Set<Promise<unknown>>();
  readonly #requests = new Set<AbortController>();
  #isClosing = false;
  #isClosed = false;

  constructor(private readonly parts: Parts) {
    parts.services.news.on('news', (item) => {
      const lookup: Promise<unknown> = this.#address(item).then(() => this.#lookups.delete(lookup));
      this.#lookups.add(lookup);
    });
  }

  /** Sends what is left, since no other process knows of it. */
  async close(): Promise<void> {
    clearInterval(this.#ticks);
    this.#isClosing = true;
    const flushAll = () => Promise.all([...this.#outboxes.values()].map((outbox) => outbox.flush()));
    await Promise.race([Promise.all(this.#lookups).then(flushAll), sleep(CLOSING_MS, undefined, { ref: false })]);
    this.#isClosed = true;
    for (const outbox of this.#outboxes.values()) outbox.clear();
    for (const request of this.#requests) request.abort();
  }

  async #address(item: NewsItem): Promise<void> {
    const { services, subscriptions, pushOrigins } = this.parts;
    try {
      const recipients = await (item.type === 'invited' ? subscriptions.of(item.player) : subscriptions.at(item));
      for (const recipient of recipients) {
        // The server may since have been started with other origins.
        const service = serviceOf(recipient.endpoint, pushOrigins);
        if (!service || (item.type === 'ended' && item.lastMover === recipient.seat)) continue;
        if (!this.#outboxes.has(service)) this.#outboxes.set(service, new Outbox(service));
        const relevance = new Relevance(services, item, recipient);
        const deliver = (): Promise<Outcome> => this.#deliver(service, recipient, relevance);
        this.#outboxes.get(service)!.add(`${item.game} ${recipient.endpoint}`, deliver);
      }
    } catch (error) {
      log.warn(describeError((error as Error).cause ?? error), 'A notification was lost.');
    }
  }

  async #deliver(service: string, recipient: Recipient, relevance: Relevance): Promise<Outcome> {
    const { subscriptions, keys } = this.parts;
    try {
      const content = await relevance.check();
      if (content?.isLooking && !this.#isClosing) return 'not-yet';
      const subscription = content && (await subscriptions.find(recipient));
      if (!subscription) return 'done';
      const vapidKeys = await keys();
      const status = await this.#withinTimeLimit((signal) => send(subscription, content, vapidKeys, signal));
      if (status === 404 || status === 410) await subscriptions.drop(recipient);
      else if (status >= 300) log.warn({ service, status }, 'A push service refused a notification.');
      return status === 429 || status >= 500 ? 'failed' : 'done';
    } catch (error) {
      // An error's message might quote the endpoint, which is a secret.
      const { name, code, cause } = error as Error & { code?: unknown; cause?: { code?: unknown } };
      const reason = [cause?.code, code, name].find((part) => typeof part === 'string');
      log.warn({ service, reason }, 'A notification could not be sent.');
      return 'failed';
    }
  }

  async #withinTimeLimit<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const request = new AbortController();
    if (this.#isClosed) request.abort();
    const timer = setTimeout(() => request.abort(new DOMException('No answer came.', 'TimeoutError')), TIME_LIMIT_MS);
    this.#requests.add(request);
    try {
      return await work(request.signal);
    } finally {
      clearTimeout(timer);
      this.#requests.delete(request);
    }
  }
}
