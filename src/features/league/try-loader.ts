import { systemClock, type Cancel } from '../../match/clock.js';
import { backoff } from '../../online/backoff.js';
import { ServerError } from '../../online/server-api.js';

/** An answer that comes sooner than this needs no notice, which would only flash. */
const SLOW_AFTER_MS = 700;

export interface TryLoaderSetup {
  /** The requests. They may be made more than once. What it gives is called unless the loader has been cancelled. */
  fetch(isRepeat: boolean): Promise<() => void>;
  /** Whether the player has asked for it. Otherwise it brings back the try of their last visit. */
  readonly isAsked: boolean;
  onChange(): void;
  onRefusal(error: ServerError): void;
}

/** The way to a try. It keeps asking until the server has answered or the player has turned to something else. */
export class TryLoader {
  isUnderWay = true;
  isSlow = false;
  /** Why the latest attempt came to nothing. */
  failure?: ServerError;
  #failures = 0;
  #cancelRetry?: Cancel;
  readonly #cancelWait: Cancel;

  constructor(readonly setup: TryLoaderSetup) {
    this.#cancelWait = systemClock.after(SLOW_AFTER_MS, () => {
      this.isSlow = true;
      setup.onChange();
    });
    void this.#attempt();
  }

  cancel(): void {
    this.isUnderWay = false;
    this.#cancelWait();
    this.#cancelRetry?.();
  }

  /** Cuts short the wait before the next attempt. */
  retryNow(): void {
    if (this.isUnderWay && this.#cancelRetry) void this.#attempt();
  }

  async #attempt(): Promise<void> {
    this.#cancelRetry?.();
    this.#cancelRetry = undefined;
    let finish: () => void;
    try {
      finish = await this.setup.fetch(this.#failures > 0);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (error.isTemporary) return this.#retryLater(error);
      finish = () => this.setup.onRefusal(error);
    }
    if (!this.isUnderWay) return;
    this.cancel();
    finish();
    this.setup.onChange();
  }

  #retryLater(error: ServerError): void {
    if (!this.isUnderWay) return;
    this.failure = error;
    const wait = Math.max(backoff(++this.#failures), error.retryAfter);
    this.#cancelRetry = systemClock.after(wait, () => void this.#attempt());
    this.setup.onChange();
  }
}
