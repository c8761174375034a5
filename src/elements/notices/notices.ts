import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { StorageProblem } from '../../storage/stored-value.js';
import type { LinkError } from '../challenge/link.js';
import type { ErrorDetail } from '../game/events.js';
import { sentences } from '../message/sentences.js';

/** A warning for the player. Each is also the key of its message. */
export type Notice = 'loadFailed' | 'notSaving' | 'setAside' | 'challengeWaiting' | `link:${LinkError['reason']}`;

/** A button, as its words and what it does. */
export interface Choice {
  readonly label: string;
  onPress(): void;
}

/** A notice as it is shown. */
export interface NoticeView {
  readonly text: string;
  readonly choices: readonly Choice[];
}

/** The features that are downloaded when they are first needed. */
export type Download = 'solver' | 'menu' | 'language' | 'online play';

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
  #challenge?: { accept(): void; decline(): void };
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
  offerChallenge(accept: () => void, decline: () => void): void {
    this.#challenge = { accept, decline };
    this.#show('challengeWaiting');
  }

  /** The open notices in words, with what each offers. */
  describe(t: Translator, page: { reloadEndsGame: boolean; reload(): void }): NoticeView[] {
    const choice = (label: MessageKey, onPress: () => void): Choice => ({ label: t.text(label), onPress });
    const playChallenge = (): void => {
      this.dismiss('challengeWaiting');
      this.#challenge?.accept();
    };
    const close = (notice: Notice): void => {
      this.dismiss(notice);
      if (notice === 'challengeWaiting') this.#challenge?.decline();
    };
    return this.open.map((notice) => {
      // After a new release the old files may be gone for good, and only a reload fetches the new ones. Offline, a
      // reload could lose the page itself.
      const offersReload = notice === 'loadFailed' && navigator.onLine;
      const choices = [
        notice === 'loadFailed' && choice('retry', () => this.#retryDownloads()),
        offersReload && choice('reload', page.reload),
        notice === 'challengeWaiting' && choice('playChallenge', playChallenge),
        choice('close', () => close(notice)),
      ];
      const text = sentences(t.text(notice), offersReload && page.reloadEndsGame && t.text('reloadEndsGame'));
      return { text, choices: choices.filter((offered) => !!offered) };
    });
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
