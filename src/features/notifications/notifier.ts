import type { Account } from '../../account/account.js';
import { pageAddress } from '../../elements/shared/links.js';
import { seatsKey } from '../../state/config.js';
import type { Store } from '../../state/types.js';
import {
  notificationChoicesFormat,
  type NotificationChoice,
  type NotificationChoices,
} from '../../storage/notification-choices.js';
import { StoredValue } from '../../storage/stored-value.js';
import { needsInstalling, registerWorker, subscribe } from './worker.js';

/** Each is also the end of its message's key. `failed` is an attempt to turn them on that came to nothing. */
export type Status = 'on' | 'off' | 'blocked' | 'install' | 'failed';

/** One account's notifications at this browser. It turns them on and off, and keeps the server's record of them current. */
export class Notifier {
  /** Absent until the worker runs, and for good where it can't. */
  registration?: ServiceWorkerRegistration;
  /** Whether the player's latest tap is still being carried out. */
  isBusy = false;
  readonly #stored: StoredValue<NotificationChoices>;
  #hasFailed = false;
  /** What the server has been told, or is being told, during this visit. */
  #told?: string;
  /** Whether that has failed to reach the server. */
  #isBehind = false;
  /** Changes run one after another, so that the server ends up with the last. */
  #changes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    readonly account: Account,
  ) {
    const { config, data } = store.state;
    const key = `${seatsKey(config)}:notifications`;
    this.#stored = new StoredValue({ ...data.area, onChange() {} }, key, notificationChoicesFormat);
    void registerWorker(`${key} ${account.server}`).then((registration) => {
      this.registration = registration;
      this.#changed();
    });
  }

  get status(): Status {
    if (needsInstalling()) return 'install';
    if (Notification.permission === 'denied') return 'blocked';
    if (this.#hasFailed) return 'failed';
    return this.#choice?.endpoint && Notification.permission === 'granted' ? 'on' : 'off';
  }

  /** Whether the player has heard of notifications at this browser. */
  get wasOffered(): boolean {
    return !!this.#choice;
  }

  noteOffer(): void {
    if (!this.#choice) this.#remember();
  }

  /** Call it from a tap, since it has the browser ask for permission. */
  turnOn(): Promise<void> {
    return this.#carryOut(async () => {
      this.noteOffer();
      if ((await Notification.requestPermission()) !== 'granted') return;
      this.#told = this.#details;
      await this.#inTurn(() => this.#tellServer()).catch((error) => {
        this.#hasFailed = true;
        this.store.dispatch({
          type: 'error',
          error: { code: 'server-failed', message: `Notifications could not be turned on. ${error}` },
        });
      });
    });
  }

  /** Either the browser or the server is enough to stop them, so it works with one of the two out of reach. */
  turnOff(): Promise<void> {
    return this.#carryOut(() =>
      this.#inTurn(async () => {
        const endpoint = this.#choice?.endpoint;
        this.#remember();
        const subscription = this.registration!.pushManager.getSubscription();
        await Promise.allSettled([subscription.then((found) => found?.unsubscribe()), this.#withdraw(endpoint)]);
      }),
    );
  }

  /**
   * Tells the server again, once a visit and after any change of player, language or address. The browser may have
   * changed its endpoint meanwhile, and the server its key.
   */
  keepCurrent(): void {
    this.#stored.refresh();
    if (!this.registration || this.isBusy || this.status !== 'on' || this.#told === this.#details) return;
    this.#told = this.#details;
    // After a failure the earlier subscription stands, and `tryAgain()` or the next visit repeats this.
    this.#inTurn(async () => this.status === 'on' && this.#tellServer()).catch(() => (this.#isBehind = true));
  }

  /** Lets the next `keepCurrent()` repeat an attempt that has failed. */
  tryAgain(): void {
    if (this.#isBehind) this.#told = undefined;
    this.#isBehind = false;
  }

  get #choice(): NotificationChoice | undefined {
    return this.#stored.value.choices.find(({ server }) => server === this.account.server);
  }

  get #wishes(): { lang: string; url: string } {
    const { t, config } = this.store.state;
    return { lang: t.locale, url: config.shareUrl || pageAddress() };
  }

  get #details(): string {
    return JSON.stringify([this.account.token, this.#wishes]);
  }

  async #tellServer(): Promise<void> {
    const { api } = this.account;
    const { key } = await api.request('GET', '/push-key');
    const subscription = await subscribe(this.registration!, String(key));
    await api.request('PUT', '/me/push', { subscription, ...this.#wishes });
    const earlier = this.#choice?.endpoint;
    if (earlier === subscription.endpoint) return;
    this.#remember(subscription.endpoint);
    // After the site has moved the game's files, the worker at their old address would show everything a second time.
    await this.#withdraw(earlier).catch(() => {});
  }

  async #withdraw(endpoint?: string): Promise<void> {
    if (endpoint) await this.account.api.request('DELETE', '/me/push', { endpoint });
  }

  #remember(endpoint?: string): void {
    const { server } = this.account;
    this.#stored.update((stored) => ({
      ...stored,
      choices: [...stored.choices.filter((choice) => choice.server !== server), { server, endpoint }],
    }));
  }

  #inTurn(change: () => Promise<unknown>): Promise<unknown> {
    return (this.#changes = this.#changes.then(change, change));
  }

  async #carryOut(wish: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#hasFailed = false;
    this.#changed();
    try {
      await wish();
    } finally {
      this.isBusy = false;
      this.#changed();
    }
  }

  #changed(): void {
    this.store.dispatch({ type: 'data-changed' });
  }
}

/** Lets the page find the notifier of its element. */
export const notifierOfStore = new WeakMap<Store, Notifier>();
