import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { millisecondsToNextDaily } from '../../engine/seed.js';

/** Calls back whenever storage, the date or the address may have changed without the element's doing, or the network is back. */
export class BrowserWatcher implements ReactiveController {
  #midnight?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: () => void,
    private readonly onOnline: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.#check);
    // A device's link that is opened in this very tab loads no new page.
    addEventListener('hashchange', this.#check);
    // A page that comes back from the back-forward cache, or from sleep, has missed events and timers.
    addEventListener('pageshow', this.#onPageShow);
    addEventListener('online', this.onOnline);
    document.addEventListener('visibilitychange', this.#check);
    this.#waitForMidnight();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#check);
    removeEventListener('hashchange', this.#check);
    removeEventListener('pageshow', this.#onPageShow);
    removeEventListener('online', this.onOnline);
    document.removeEventListener('visibilitychange', this.#check);
    clearTimeout(this.#midnight);
  }

  readonly #onPageShow = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) this.#check();
  };

  readonly #check = (): void => {
    this.#waitForMidnight();
    this.onChange();
  };

  #waitForMidnight(): void {
    clearTimeout(this.#midnight);
    this.#midnight = setTimeout(this.#check, millisecondsToNextDaily());
  }
}
