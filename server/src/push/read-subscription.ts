// Checks what a browser sends to `PUT /v1/me/push`, so that nothing is stored that couldn't be used.
import { encrypt } from 'web-push';
import { Refusal } from '../refusal.js';
import { serviceOf } from './push-services.js';
import type { Subscription } from './subscriptions.js';
import { languageFor } from './words.js';

const MAX_ENDPOINT_LENGTH = 2048;
/** The address goes into each push, which holds about 4,000 bytes. */
const MAX_URL_LENGTH = 1024;
const AUTH_BYTES = 16;

interface Body {
  readonly subscription: { readonly endpoint: string; readonly keys: Pick<Subscription, 'p256dh' | 'auth'> };
  readonly lang: string;
  readonly url: string;
}

/** An address as it is stored, or empty if the text is none. */
export const normalAddress = (text: string): string => (URL.canParse(text) ? new URL(text).href : '');

function readEndpoint(text: string, pushOrigins: readonly string[]): string {
  const endpoint = normalAddress(text);
  if (endpoint.length <= MAX_ENDPOINT_LENGTH && serviceOf(endpoint, pushOrigins)) return endpoint;
  throw new Refusal(
    'bad-subscription',
    `The endpoint must be an address of up to ${MAX_ENDPOINT_LENGTH} characters at a browser's push service, or at an origin given with --push-origin.`,
  );
}

function readKeys(keys: Body['subscription']['keys']): Body['subscription']['keys'] {
  const [point, secret] = [keys.p256dh, keys.auth].map((key) => Buffer.from(key, 'base64url'));
  if (secret.length !== AUTH_BYTES) {
    throw new Refusal('bad-subscription', `The key "auth" must be ${AUTH_BYTES} bytes in base64url.`);
  }
  const [p256dh, auth] = [point, secret].map((bytes) => bytes.toString('base64url'));
  try {
    encrypt(p256dh, auth, 'A trial.', 'aes128gcm');
  } catch {
    throw new Refusal('bad-subscription', 'The key "p256dh" must be a public key on the curve P-256, in base64url.');
  }
  return { p256dh, auth };
}

function readPage(text: string, sites: readonly string[]): string {
  const address = normalAddress(text);
  const url = /^https?:/.test(address) && address.length <= MAX_URL_LENGTH && new URL(address);
  if (!url || url.username || url.password) {
    throw new Refusal(
      'bad-url',
      `"url" must be an http or https address of up to ${MAX_URL_LENGTH} characters, with no user or password.`,
    );
  }
  if (!sites.length || sites.includes(url.origin)) return address;
  throw new Refusal('bad-url', '"url" must be on one of the sites that were given with --origin.');
}

/** `sites` are the origins that a notification may lead to. With none, any will do. */
export function readSubscription(
  { subscription, lang, url }: Body,
  sites: readonly string[],
  pushOrigins: readonly string[],
): Subscription {
  return {
    endpoint: readEndpoint(subscription.endpoint, pushOrigins),
    ...readKeys(subscription.keys),
    lang: languageFor(lang),
    url: readPage(url, sites),
  };
}
