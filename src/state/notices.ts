import type { StorageProblem } from '../storage/stored-value.js';
import type { ErrorDetail } from './public-events.js';

/** A warning for the player. Each is also the key of its message. */
export type Notice = 'loadFailed' | 'notSaving' | 'setAside';

export type NoticeRequest =
  /** `download` names it, in words for the page's developer. */
  | { type: 'download-failed'; download: string; error: unknown; retry(): void }
  /** Takes back the offer to try this download again, and the notice with its last offer. */
  | { type: 'forget-download'; download: string }
  | { type: 'retry-downloads' }
  | { type: 'dismiss'; notice: Notice };

interface NoticeListeners {
  /** `shown` is a notice that has just come up. */
  onChange(shown?: Notice): void;
  /** For the page's developer. */
  onError(error: ErrorDetail): void;
}

/** Turns failures into warnings for the player and errors for the page. */
export class Notices {
  /** What the player has yet to dismiss. */
  open: readonly Notice[] = [];
  /** Whether storage has failed during this visit. The player is told only once. */
  isNotSaving = false;
  readonly #retries = new Map<string, () => void>();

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

  handle(request: NoticeRequest): void {
    switch (request.type) {
      case 'download-failed':
        this.#retries.set(request.download, request.retry);
        this.#show('loadFailed');
        return this.listeners.onError(loadError(request.download, request.error));
      case 'forget-download':
        if (this.#retries.delete(request.download) && !this.#retries.size) this.#dismiss('loadFailed');
        return;
      case 'retry-downloads': {
        const retries = [...this.#retries.values()];
        this.#retries.clear();
        this.#dismiss('loadFailed');
        return retries.forEach((retry) => retry());
      }
      case 'dismiss':
        return this.#dismiss(request.notice);
    }
  }

  #dismiss(notice: Notice): void {
    this.open = this.open.filter((other) => other !== notice);
    this.listeners.onChange();
  }

  #show(notice: Notice): void {
    if (this.open.includes(notice)) return;
    this.open = [...this.open, notice];
    this.listeners.onChange(notice);
  }
}

export const loadError = (download: string, error: unknown): ErrorDetail => ({
  code: 'load-failed',
  message: `The ${download} failed to load. ${error}`,
});
