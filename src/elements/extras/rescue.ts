import type { Table } from '../game/table.js';
import { equip } from './equip.js';

/** Copies a text to a free key beside its own, or finds the copy that is there. */
function setAside(key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const aside = `${key}:unreadable-${copy}`;
    if ((localStorage.getItem(aside) ?? text) !== text) continue;
    localStorage.setItem(aside, text);
    // Another tab may have written something new while this part was loading.
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    return aside;
  }
}

/** Deals with storage that is blocked, full or unreadable. Until it has, the store overwrites nothing. */
export default class Rescue {
  readonly #table: Table;
  readonly #reported = new WeakSet<object>();
  #warned = false;

  constructor(table: Table) {
    this.#table = table;
    equip(table);
  }

  mend(): void {
    const { store, notices } = this.#table;
    for (const [key, error] of store.stuck) {
      const text = store.seen.get(key);
      // Without a text, it is storage itself that failed.
      if (!text) this.#warn();
      if (!text || this.#reported.has(error)) continue;
      this.#reported.add(error);
      let keptAs = key;
      try {
        keptAs = setAside(key, text);
        store.stuck.delete(key);
        queueMicrotask(() => this.#catchUp(key));
        notices.show('setAside');
      } catch {
        this.#warn();
      }
      notices.error('bad-save', `"${key}" in storage can't be read, and is kept as "${keptAs}". ${error.message}`);
    }
  }

  /** Stores what was held back while the key was stuck. */
  #catchUp(key: string): void {
    const { store, session, records } = this.#table;
    if (key === `${store.key}:statistics`) records.value?.write();
    if (key === store.key && session.engine.state.status !== 'ready') session.keep();
  }

  #warn(): void {
    if (!this.#warned) this.#table.notices.show('notSaving');
    this.#warned = true;
  }
}
