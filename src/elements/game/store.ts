import type { Table } from './table.js';

/** What is kept under a storage key: the game itself, and two companions. */
export type Slot = '' | ':settings' | ':statistics';

/** localStorage, made safe: it may be blocked, full, damaged, or changed by another tab. */
export class Store {
  /** Empty when nothing is to be stored. */
  key = '';
  /** Each key's text when this tab last read or wrote it. */
  readonly seen = new Map<string, string | null>();
  /** Keys that couldn't be read, and why. They are never overwritten. */
  readonly stuck = new Map<string, Error>();
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** The slot, parsed, if it holds anything new to this tab. */
  news<T>(slot: Slot, parse: (text: string) => T): T | undefined {
    const key = this.key + slot;
    try {
      const text = this.key && localStorage.getItem(key);
      if (text === this.seen.get(key)) return;
      this.seen.set(key, text);
      this.stuck.delete(key);
      return text ? parse(text) : undefined;
    } catch (error) {
      this.#fail(key, error);
    }
  }

  write(slot: Slot, value: unknown): void {
    const key = this.key + slot;
    if (!this.key || this.stuck.has(key)) return;
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(key, text);
      this.seen.set(key, text);
    } catch (error) {
      // Under no key, so that the next move tries again.
      this.#fail('', error);
    }
  }

  #fail(key: string, error: unknown): void {
    this.stuck.set(key, error as Error);
    this.#table.rescue.use((rescue) => rescue.mend());
  }
}
