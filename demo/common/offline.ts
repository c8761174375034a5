// Installs the service worker that vite.config.ts generates, and offers each new release once it has been downloaded.
// A release never takes over an open page unasked, because that page would then miss its own lazy chunks.
import { findElement } from './dom.js';

/** Shows the offer. The game stores every move, so the reload brings back the game in hand. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  if (document.querySelector('.update')) return;
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Update' });
  button.addEventListener('click', () => {
    // Nothing is waiting if another tab has already let the new release in.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  });
  const offer = Object.assign(document.createElement('p'), { className: 'update row sheet', role: 'status' });
  offer.append('A new version is ready.', button);
  // After the game, so that nothing moves under a player's finger, and nothing is covered.
  findElement('.table', HTMLElement).append(offer);
}

async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const offerIfWaiting = (): void => {
    // With no active worker, this is the first visit and no update.
    if (registration.waiting && registration.active) offerUpdate(registration);
  };
  const watchDownload = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', watchDownload);
  watchDownload();
  offerIfWaiting();

  // A browser looks for a new release when a page loads, but an installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    // It fails while offline, and the next return to the app tries again.
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// The development server has no worker, and a page served over plain HTTP can't have one.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  install().catch((error) => console.warn('This page will not work offline.', error));
}
