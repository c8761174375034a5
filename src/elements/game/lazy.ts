import type { Table } from './table.js';

/** A part of the game that is downloaded when first needed. A failure is reported, and can be tried again. */
export class Lazy<T> {
  value?: T;
  failed?: boolean;
  /** The download, while it is under way. */
  loading?: Promise<void>;
  readonly #table: Table;
  readonly #load: () => Promise<{ default: new (table: Table) => T }>;
  #action?: (value: T) => void;

  constructor(table: Table, load: () => Promise<{ default: new (table: Table) => T }>) {
    this.#table = table;
    this.#load = load;
  }

  /** For rendering: starts the download, but never repeats one that failed. */
  want(): T | undefined {
    if (!this.failed) this.#start();
    return this.value;
  }

  /** For a request: does this with the part as soon as it is there. */
  use(action: (value: T) => void): void {
    if (this.value) return action(this.value);
    this.#action = action;
    this.#start();
  }

  readonly #start = (): void => {
    const table = this.#table;
    if (this.value) return;
    this.failed = false;
    this.loading ??= this.#load()
      .then(
        (part) => {
          this.value = new part.default(table);
          table.notices.loaded(this.#start);
          this.#action?.(this.value);
        },
        (error) => {
          this.failed = true;
          table.notices.loadFailed(error, this.#start);
        },
      )
      .finally(() => {
        this.loading = undefined;
        table.update();
      });
  };
}
