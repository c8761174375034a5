import type { Table } from './table.js';

/** What is kept under a storage key: the game itself, and two companions. */
export type Slot = '' | ':settings' | ':statistics';

/** localStorage, made safe: it may be blocked, full, damaged, or changed by another tab. */
export class Store {
  /** Empty when nothing is to be stored. */
  key = '';
  readonly #table: Table;
  /** Each slot's text when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  /** Unreadable slots that there was no room to copy. They are never overwritten. */
  readonly #stuck = new Set<string>();
  #warned = false;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Starts on a key, with nothing read from it yet. */
  open(key: string): void {
    this.key = key;
    this.#seen.clear();
  }

  /** The slot, parsed, if it holds anything new to this tab. If `parse` throws, the text is set aside. */
  news<T>(slot: Slot, parse: (text: string) => T): T | undefined {
    const key = this.key + slot;
    const text = this.#attempt(() => localStorage.getItem(key));
    if (text === undefined || text === this.#seen.get(key)) return;
    this.#seen.set(key, text);
    this.#stuck.delete(key);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      const aside = this.#attempt(() => this.#setAside(key, text!));
      if (!aside) this.#stuck.add(key);
      const { notices } = this.#table;
      notices.error('bad-save', `Can't read "${key}"; it is kept as "${aside ?? key}". ${(error as Error).message}`);
      if (aside) notices.show('setAside');
    }
  }

  write(slot: Slot, value: unknown): void {
    const key = this.key + slot;
    if (this.#stuck.has(key)) return;
    this.#attempt(() => {
      const text = JSON.stringify(value);
      localStorage.setItem(key, text);
      this.#seen.set(key, text);
    });
  }

  #setAside(key: string, text: string): string {
    for (let copy = 1; ; copy++) {
      const aside = `${key}:unreadable-${copy}`;
      if ((localStorage.getItem(aside) ?? text) !== text) continue;
      localStorage.setItem(aside, text);
      localStorage.removeItem(key);
      return aside;
    }
  }

  #attempt<T>(step: () => T): T | undefined {
    try {
      return this.key ? step() : undefined;
    } catch {
      if (!this.#warned) this.#table.notices.show('notSaving');
      this.#warned = true;
    }
  }
}
