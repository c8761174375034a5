// The browser's side of notifications: the service worker, and its subscription with the browser's push service.
import { chunks } from '../../cdn-loader/registry.js';

/** Whether this is Safari on an iPhone or iPad, which has notifications only for a page on the Home Screen. */
export const needsInstalling = (): boolean =>
  !('PushManager' in window) && (navigator as { standalone?: boolean }).standalone === false;

/**
 * Registers the worker that lies beside the game's script, and gives nothing where notifications can't work. Only the
 * attempt tells whether the file is there, and whether the page's policy allows it. Each `owner` gets a scope of its
 * own, since a scope has one subscription, for one server.
 */
export async function registerWorker(owner: string): Promise<ServiceWorkerRegistration | undefined> {
  try {
    // The npm build has no script of its own, and a frame within another site's page may not ask for permission.
    const script = new URL('push-worker.js', chunks.scriptURL);
    if (script.origin !== location.origin || top!.location.origin !== location.origin) return;
    if (!('PushManager' in window) && !needsInstalling()) return;
    // A scope may not hold an escaped slash.
    const scope = new URL(`push-worker/${encodeURIComponent(owner).replaceAll('%', '_')}/`, script);
    return await activated(await navigator.serviceWorker.register(script.href, { scope: scope.href }));
  } catch {
    return undefined;
  }
}

/** `navigator.serviceWorker.ready` won't do, since it is about the worker of the page itself. */
async function activated(registration: ServiceWorkerRegistration): Promise<ServiceWorkerRegistration | undefined> {
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration.active ? registration : undefined;
}

/** The id under which the worker knows this tab. */
export function idOfThisTab({ active }: ServiceWorkerRegistration): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(null, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The worker's subscription for the server with this public key, which is in base64url. */
export async function subscribe({ pushManager }: ServiceWorkerRegistration, key: string): Promise<PushSubscription> {
  const bytes = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const existing = await pushManager.getSubscription();
  if (existing && `${new Uint8Array(existing.options.applicationServerKey!)}` === `${bytes}`) return existing;
  // A server on a new database has a new key, and the push service would refuse what it signs.
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}
