import { log } from '../log.js';

/** For each push service, so that one that hangs holds up only its own. */
const AT_ONCE = 16;
const MAX_WAITING = 10_000;

/** How many ticks pass before each further try of one that has failed. */
const RETRY_AFTER_TICKS = [1, 4, 16, 64];

/** `not-yet` is tried again at the next tick, and `failed` after longer and longer pauses. */
export type Outcome = 'done' | 'not-yet' | 'failed';

/** One notification for one browser. It must not reject. */
export type Delivery = () => Promise<Outcome>;

interface Entry {
  readonly deliver: Delivery;
  failures: number;
  ticksLeft: number;
}

/** The notifications on their way to one push service. One with the same key as an earlier one takes its place. */
export class Outbox {
  readonly #due = new Map<string, Entry>();
  readonly #postponed = new Map<string, Entry>();
  readonly #running = new Map<string, Promise<void>>();
  #dropped = 0;

  constructor(private readonly service: string) {}

  add(key: string, deliver: Delivery): void {
    this.#postponed.delete(key);
    this.#put(this.#due, key, { deliver, failures: 0, ticksLeft: 0 });
    this.#runDue();
  }

  tick(): void {
    if (this.#dropped) log.warn({ service: this.service, dropped: this.#dropped }, 'Too many notifications waited.');
    this.#dropped = 0;
    this.#resume((entry) => --entry.ticksLeft <= 0);
  }

  /** Gives each that is left one more try, and resolves when there are none. */
  async flush(): Promise<void> {
    this.#resume(() => true);
    while (this.#running.size) await Promise.all(this.#running.values());
  }

  /** Forgets all that has yet to start. */
  clear(): void {
    this.#due.clear();
    this.#postponed.clear();
  }

  #resume(isDue: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.#postponed) {
      if (!isDue(entry)) continue;
      this.#postponed.delete(key);
      this.#put(this.#due, key, entry);
    }
    this.#runDue();
  }

  /** When there is no room, the oldest goes, since it is the likeliest to be out of date. */
  #put(entries: Map<string, Entry>, key: string, entry: Entry): void {
    if (entries.set(key, entry).size <= MAX_WAITING) return;
    entries.delete(entries.keys().next().value!);
    this.#dropped++;
  }

  #runDue(): void {
    if (this.#running.size >= AT_ONCE) return;
    for (const [key, entry] of this.#due) {
      // The newer one waits for the older, or they might arrive in the wrong order.
      if (this.#running.has(key)) continue;
      this.#due.delete(key);
      if (this.#running.set(key, this.#run(key, entry)).size >= AT_ONCE) return;
    }
  }

  async #run(key: string, entry: Entry): Promise<void> {
    const outcome = await entry.deliver();
    this.#running.delete(key);
    if (outcome !== 'done' && !this.#due.has(key)) {
      entry.ticksLeft = outcome === 'failed' ? (RETRY_AFTER_TICKS[entry.failures++] ?? 0) : 1;
      if (entry.ticksLeft) this.#put(this.#postponed, key, entry);
    }
    this.#runDue();
  }
}
