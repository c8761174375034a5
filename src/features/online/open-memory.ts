import type { Store } from '../../state/types.js';
import type { Seats } from './seats.js';

/** The part of a default key that names the page, without the tag's place in it. */
const pageOf = (key: string): string => key.split('#')[0];

/** Remembers which online game a tag shows: for a reload of its own tab, and failing that for a new tab. */
export class OpenMemory {
  constructor(
    private readonly seats: Seats,
    private readonly store: Store,
  ) {}

  /** The game to bring up again, if there is one. */
  recall(): string | undefined {
    const game = this.#inTab ?? this.#latest;
    return game && this.seats.in(game) ? game : undefined;
  }

  /** Notes that the tag shows this game. One in which the player has no seat, such as a wrong link's, changes nothing. */
  opened(game: string): void {
    const { seats } = this;
    const { data, config } = this.store.state;
    if (!seats.in(game)) return;
    this.#inTab = game;
    seats.storage.update((stored) => (stored.open === game ? stored : { ...stored, open: game }));
    if (data.key && !config.storageKey) seats.change(game, { playedUnder: data.key });
  }

  /** Notes that the tag shows the player's own game, after this online one if there was any. */
  closed(game?: string): void {
    const { seats } = this;
    if (seats.all.length) this.#inTab = '';
    seats.storage.update((stored) => (game && stored.open === game ? { ...stored, open: undefined } : stored));
  }

  /** The game that was opened last in any tab, unless that was in another tag of this page. */
  get #latest(): string | undefined {
    const { open } = this.seats.storage.value;
    const { key = '' } = this.store.state.data;
    const playedUnder = (open && this.seats.in(open)?.playedUnder) || key;
    return playedUnder === key || pageOf(playedUnder) !== pageOf(key) ? open : undefined;
  }

  /** Empty for the player's own game, and `null` in a new tab. */
  get #inTab(): string | null {
    return this.#withSession((key) => sessionStorage.getItem(key)) ?? null;
  }

  set #inTab(game: string) {
    this.#withSession((key) => sessionStorage.setItem(key, game));
  }

  #withSession<T>(use: (key: string) => T): T | undefined {
    const { key } = this.store.state.data;
    try {
      return key ? use(`${key}:online:open`) : undefined;
    } catch {
      // Where this is blocked, so are the seats, and the player has been told.
    }
  }
}
