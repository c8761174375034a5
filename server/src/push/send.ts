import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { PushMessage } from '../../../src/online/push-protocol.js';
import { hash } from '../secrets.js';
import type { Subscription } from './subscriptions.js';
import { wordsFor, type Kind } from './words.js';

/** How long a push service keeps a notification for a device that is switched off. */
const KEEP_SECONDS = 7 * 24 * 60 * 60;
const MAX_TOPIC_LENGTH = 32;

/** What a notification says, in no language yet. */
export interface Content {
  readonly game: string;
  readonly kind: Kind;
  readonly names: readonly string[];
}

/** The game's invitation. The page's other parameters stay exactly as they are written. */
function linkTo(game: string, page: string): string {
  const url = new URL(page);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && pair.split('=')[0] !== 'yahtzee');
  url.search = [...others, `yahtzee=${game}`].join('&');
  return url.href;
}

/** A push service wants to know who is sending, which is the site. It takes only `https:` and `mailto:`. */
function senderOf(page: string): string {
  const { protocol, hostname, origin } = new URL(page);
  return protocol === 'https:' && hostname !== 'localhost' ? origin : 'mailto:nobody@example.org';
}

/** Sends one push, and gives the status of the answer. It rejects if there is none. */
export async function send(
  { endpoint, p256dh, auth, lang, url }: Subscription,
  { game, kind, names }: Content,
  keys: VapidKeys,
  signal: AbortSignal,
): Promise<number> {
  const message: PushMessage = { game, ...wordsFor(kind, names, lang), url: linkTo(game, url) };
  // web-push's own request has no limit on the time or the size of an answer, and can't be stopped.
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject: senderOf(url), ...keys },
      TTL: KEEP_SECONDS,
      urgency: kind === 'turn' ? 'high' : 'normal',
      // The service doesn't know `auth`, and so learns neither the game nor who plays with whom.
      topic: hash(`${auth} ${game}`).slice(0, MAX_TOPIC_LENGTH),
    },
  );
  const response = await fetch(endpoint, { method, headers, body: new Uint8Array(body), redirect: 'manual', signal });
  await response.body?.cancel();
  return response.status;
}
