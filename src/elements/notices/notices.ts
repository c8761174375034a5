import type { StorageProblem } from '../../storage/stored-value.js';
import type { LinkError } from '../challenge/link.js';
import type { ErrorDetail } from '../game/events.js';

/** A warning for the player. Each is also the key of its message. */
export type Notice = 'loadFailed' | 'notSaving' | 'setAside' | 'challengeWaiting' | `link:${LinkError['reason']}`;

/** The features that are downloaded when they are first needed. */
export type Download = 'solver' | 'menu' | 'language';

interface NoticeListeners {
  onChange(): void;
  /** A notice has just come up. */
  onShow(notice: Notice): void;
  /** For the page's developer. */
  onError(error: ErrorDetail): void;
}

/** Turns failures into warnings for the player and errors for the page. */
export class Notices {
  /** What the player has yet to dismiss. */
  open: readonly Notice[] = [];
  readonly #retries = new Map<Download, () => void>();
  #acceptChallenge?: () => void;
  /** Whether storage has failed during this visit. The player is told only once. */
  isNotSaving = false;

  constructor(private readonly listeners: NoticeListeners) {}

  storageFailed(problem: StorageProblem): void {
    if (problem.type === 'not-saving') {
      if (!this.isNotSaving) this.#show('notSaving');
      this.isNotSaving = true;
      return;
    }
    const { key, keptAs, cause } = problem;
    if (keptAs !== key) this.#show('setAside');
    const message = `"${key}" in storage can't be read, and is kept as "${keptAs}". ${cause}`;
    this.listeners.onError({ code: 'bad-save', message });
  }

  downloadFailed(download: Download, error: unknown, retry: () => void): void {
    this.#retries.set(download, retry);
    this.#show('loadFailed');
    this.listeners.onError({ code: 'load-failed', message: `The ${download} failed to load. ${error}` });
  }

  /** Takes back the offer to try this download again, and the notice with its last offer. */
  forgetDownload(download: Download): void {
    if (this.#retries.delete(download) && !this.#retries.size) this.dismiss('loadFailed');
  }

  linkFailed({ reason, message }: LinkError): void {
    this.#show(`link:${reason}`);
    this.listeners.onError({ code: 'bad-save', message });
  }

  /** Asks whether a challenge may take the place of the game in progress. */
  offerChallenge(accept: () => void): void {
    this.#acceptChallenge = accept;
    this.#show('challengeWaiting');
  }

  /** Does what a notice offers. */
  accept(notice: Notice): void {
    if (notice === 'loadFailed') return this.#retryDownloads();
    this.dismiss(notice);
    this.#acceptChallenge?.();
  }

  #retryDownloads(): void {
    const retries = [...this.#retries.values()];
    this.#retries.clear();
    this.dismiss('loadFailed');
    for (const retry of retries) retry();
  }

  dismiss(notice: Notice): void {
    this.open = this.open.filter((other) => other !== notice);
    this.listeners.onChange();
  }

  #show(notice: Notice): void {
    if (this.open.includes(notice)) return;
    this.open = [...this.open, notice];
    this.listeners.onChange();
    this.listeners.onShow(notice);
  }
}
