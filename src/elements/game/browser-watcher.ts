import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { millisecondsToNextDaily } from '../../engine/seed.js';

/** Calls back whenever storage, the date or the address may have changed without the element's doing, or the network is back. */
export class BrowserWatcher implements ReactiveController {
  #listening?: AbortController;
  #midnight?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: () => void,
    private readonly onOnline: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener('storage', this.#check, { signal });
    // A device's link that is opened in this very tab loads no new page.
    addEventListener('hashchange', this.#check, { signal });
    // A page that comes back from the back-forward cache, or from sleep, has missed events and timers.
    addEventListener('pageshow', this.#onPageShow, { signal });
    addEventListener('online', this.onOnline, { signal });
    document.addEventListener('visibilitychange', this.#check, { signal });
    this.#waitForMidnight();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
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
