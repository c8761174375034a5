import type { MessageKey } from '../../i18n/types.js';
import type { YahtzeeEventMap } from './events.js';
import type { Table } from './table.js';

/** Tells the page, and where it matters the player, that something went wrong. */
export class Notices {
  /** What the player has yet to dismiss. */
  readonly open = new Set<MessageKey>();
  /** What "Try again" does. */
  readonly #retries = new Set<() => void>();
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  error(code: YahtzeeEventMap['yahtzee-error']['detail']['code'], message: string): void {
    console.error(`<yahtzee-game> ${message}`);
    // Later, because faults turn up while a game is being set up, when there is no state to send yet.
    queueMicrotask(() => this.#table.emit('yahtzee-error', { state: this.#table.host.engine.state, code, message }));
  }

  show(key: MessageKey): void {
    if (!this.open.has(key)) this.#table.narrator.say(this.#table.t.text(key));
    this.open.add(key);
    this.#table.update();
  }

  dismiss(key: MessageKey): void {
    this.open.delete(key);
    this.#table.update();
  }

  loadFailed(error: unknown, retry: () => void): void {
    this.error('load-failed', `A part failed to load. ${error}`);
    this.#retries.add(retry);
    this.show('loadFailed');
  }

  /** Takes back an offer to try again, and the notice with its last offer. */
  loaded(retry: () => void): void {
    if (this.#retries.delete(retry) && !this.#retries.size) this.dismiss('loadFailed');
  }

  retry(): void {
    this.dismiss('loadFailed');
    this.#retries.forEach((retry) => retry());
    this.#retries.clear();
  }
}
