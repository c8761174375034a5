import type { MessageKey } from '../../i18n/types.js';
import type { YahtzeeEventMap } from './events.js';
import type { Table } from './table.js';

/** Tells the page, and where it matters the player, that something went wrong. */
export class Notices {
  readonly #table: Table;
  /** What the player has yet to dismiss, each with whatever "Try again" should do. */
  readonly open = new Map<MessageKey, Set<() => void>>();

  constructor(table: Table) {
    this.#table = table;
  }

  error(code: YahtzeeEventMap['yahtzee-error']['detail']['code'], message: string): void {
    console.error(`<yahtzee-game> ${message}`);
    // Later, because faults turn up while a game is being set up, when there is no state to send yet.
    queueMicrotask(() => this.#table.emit('yahtzee-error', { state: this.#table.host.engine.state, code, message }));
  }

  show(key: MessageKey, retry?: () => void): void {
    const retries = this.open.get(key) ?? new Set();
    if (!this.open.has(key)) this.#table.narrator.say(this.#table.t.text(key));
    if (retry) retries.add(retry);
    this.open.set(key, retries);
    this.#table.update();
  }

  dismiss(key: MessageKey, retry = false): void {
    const retries = this.open.get(key);
    this.open.delete(key);
    if (retry) retries?.forEach((again) => again());
    this.#table.update();
  }

  loadFailed(error: unknown, retry: () => void): void {
    this.error('load-failed', `A part failed to load. Serve all the script's files together. ${error}`);
    this.show('loadFailed', retry);
  }

  /** Takes back an offer to try again, and the notice with its last offer. */
  loaded(retry: () => void): void {
    const retries = this.open.get('loadFailed');
    if (retries?.delete(retry) && !retries.size) this.dismiss('loadFailed');
  }
}
