// The service worker that shows notifications. No page lies within its scope, and it answers no request.
import { gameLockName, type PushMessage } from '../online/push-protocol.js';

declare const self: ServiceWorkerGlobalScope;

function show({ game, title, body, lang, dir, url }: PushMessage): Promise<void> {
  // Without `renotify`, one that replaces an older one would arrive in silence.
  const options = { body, lang, dir, tag: game, renotify: true, data: url };
  return self.registration.showNotification(title, options);
}

async function tabShowing(game: string): Promise<WindowClient | undefined> {
  const { held = [] } = await navigator.locks.query();
  // The one that had the focus last comes first.
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find(({ id }) => held.some(({ name }) => name === gameLockName(game, id)));
}

async function openGame(game: string, url: string): Promise<void> {
  const tab = await tabShowing(game);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

// A tab asks for its own id.
self.addEventListener('message', ({ source, ports }) => ports[0]?.postMessage((source as Client).id));

self.addEventListener('push', (event) => event.waitUntil(show(event.data!.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag, event.notification.data));
});
