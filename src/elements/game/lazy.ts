import type { Table } from './table.js';

/** A part of the game that is downloaded when first needed. A failure is reported, and can be tried again. */
export class Lazy<T> {
  value?: T;
  failed = false;
  readonly #table: Table;
  readonly #load: () => Promise<new (table: Table) => T>;
  #loading = false;
  #action?: (value: T) => void;

  constructor(table: Table, load: () => Promise<new (table: Table) => T>) {
    this.#table = table;
    this.#load = load;
  }

  /** For rendering: starts the download, but never repeats one that failed. */
  want(): T | undefined {
    if (!this.failed) this.#start();
    return this.value;
  }

  /** For a request: does this with the part as soon as it is there. */
  use(action?: (value: T) => void): void {
    if (this.value) return action?.(this.value);
    this.#action = action;
    this.#start();
  }

  readonly #start = async (): Promise<void> => {
    if (this.value || this.#loading) return;
    const table = this.#table;
    this.#loading = true;
    this.failed = false;
    try {
      this.value = new (await this.#load())(table);
      table.notices.loaded(this.#start);
    } catch (error) {
      this.failed = true;
      table.notices.loadFailed(error, this.#start);
    }
    this.#loading = false;
    table.update();
    if (this.value) this.#action?.(this.value);
  };
}
