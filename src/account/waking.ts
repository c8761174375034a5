export const isInView = (): boolean => document.visibilityState === 'visible';

/**
 * Calls `wake` when the page goes out of view or comes back, and when its network does. A device that has slept, or
 * changed its network, has streams and timers that can't be trusted.
 */
export function onWake(wake: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', wake, { signal });
  for (const type of ['online', 'offline', 'pageshow']) addEventListener(type, wake, { signal });
}
