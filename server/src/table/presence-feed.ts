import type { ServerResponse } from 'node:http';
import type { Store } from '../database/store.js';
import { HEARTBEAT_MS, write } from '../streams.js';
import type { Presences, TableState } from './presences.js';

/** The streams of one game, each with what it was last told. */
type Readers = Map<ServerResponse, TableState | undefined>;

const message = (type: string, data: object): string => `event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;

/** What has changed at a table, as messages. Reactions from before a reader came are no news to it. */
function messagesFor({ presence, reactions }: TableState, told?: TableState): string {
  const hasChanged = JSON.stringify(presence) !== JSON.stringify(told?.presence);
  const unheard = told ? reactions.filter(({ id }) => !told.reactions.some((heard) => heard.id === id)) : [];
  return [
    hasChanged ? message('presence', presence) : '',
    ...unheard.map(({ seat, emoji }) => message('reaction', { seat, emoji })),
  ].join('');
}

/** Tells the streams that have asked for it who is at their game's table, and how they react. */
export class PresenceFeed {
  readonly #presences: Presences;
  /** By game. */
  readonly #readers = new Map<string, Readers>();
  #isChecking = false;

  constructor(store: Store, presences: Presences) {
    this.#presences = presences;
    store.on('presence', (game) => void this.#update(game));
    store.on('poll', () => void this.#updateAll());
    // A notification can be lost, and a process that dies sends none.
    setInterval(() => void this.#updateAll(), HEARTBEAT_MS).unref();
  }

  follow(game: string, response: ServerResponse): void {
    const readers: Readers = this.#readers.get(game) ?? new Map();
    this.#readers.set(game, readers.set(response, undefined));
    response.on('close', () => {
      readers.delete(response);
      if (!readers.size) this.#readers.delete(game);
    });
    void this.#update(game);
  }

  async #update(game: string): Promise<void> {
    if (!this.#readers.has(game)) return;
    const table = await this.#presences.read(game).catch(() => undefined);
    const readers = this.#readers.get(game);
    if (!table || !readers) return;
    for (const [response, told] of readers) {
      const text = messagesFor(table, told);
      readers.set(response, table);
      if (text) write(response, text);
    }
  }

  async #updateAll(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    await Promise.all([...this.#readers.keys()].map((game) => this.#update(game)));
    this.#isChecking = false;
  }
}
