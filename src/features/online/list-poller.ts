import { systemClock, type Cancel } from '../../match/clock.js';
import type { Identity } from './identity.js';

const POLL_MS = 30_000;
/** While the player is watching for something that only the list can tell. */
const URGENT_POLL_MS = 4000;

/** Keeps the server's list of the player's games fresh, with one request however many there are. */
export class ListPoller {
  #isRunning = false;
  #isUrgent = false;
  #cancel?: Cancel;

  constructor(private readonly identity: Identity) {}

  start(): void {
    this.#isRunning = true;
  }

  stop(): void {
    this.#isRunning = false;
    this.#cancel?.();
  }

  /** Asks now. The answer arrives as a change in the account. */
  async refresh(): Promise<void> {
    this.#cancel?.();
    if (!this.#isRunning || !this.identity.token) return;
    await this.identity.account.refresh();
    this.#plan();
  }

  setUrgent(isUrgent: boolean): void {
    if (isUrgent === this.#isUrgent) return;
    this.#isUrgent = isUrgent;
    this.#plan();
  }

  #plan(): void {
    this.#cancel?.();
    if (!this.#isRunning) return;
    const wait = Math.max(this.#isUrgent ? URGENT_POLL_MS : POLL_MS, this.identity.account.failure?.retryAfter ?? 0);
    this.#cancel = systemClock.after(wait, () => void this.refresh());
  }
}
