// A page that came by plain HTTP can't have a service worker, and plays all the same.
navigator.serviceWorker
  ?.register('offline-worker.js')
  .catch((error) => console.warn('This page will not work offline.', error));
