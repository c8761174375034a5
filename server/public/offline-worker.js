// Keeps a copy of the page and its files. A copy answers only when the server doesn't: with no network, during a
// restart, or when a page that was open during an upgrade asks for a chunk of its own release.
// The server puts `self.release` before this text.
const { version, paths } = self.release;
const { scope } = self.registration;
const CACHE_PREFIX = `yahtzee-site ${scope} `;
const CACHE = CACHE_PREFIX + version;
const addresses = new Set(paths.map((path) => new URL(path, scope).href));

async function download() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...addresses]);
}

/** A new release's worker takes over only once the old one's pages have all been closed. */
async function takeOver() {
  const oldCaches = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all([...oldCaches.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(request, address) {
  const response = await fetch(request).catch(() => Response.error());
  const hasFailed = response.type === 'error' || response.status === 404 || response.status >= 500;
  return (hasFailed && (await caches.match(address, { ignoreVary: true }))) || response;
}

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  // An invitation is the same page, and the widget adds a query when it tries a chunk again.
  const [address] = event.request.url.split(/[?#]/);
  const isOurs = addresses.has(address) || address.startsWith(`${scope}widget/`);
  if (isOurs && event.request.method === 'GET') event.respondWith(answer(event.request, address));
});
