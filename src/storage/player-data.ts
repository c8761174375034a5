import { gameFormat, type Game } from './game.js';
import { settingsFormat, type Settings } from './settings.js';
import { StoredValue, type Format, type StorageArea } from './stored-value.js';
import { waitingFormat } from './waiting.js';

/** All that is kept under one `storage-key`. With an empty key it lasts only as long as this object. */
export class PlayerData {
  readonly #values = new Map<string, unknown>();

  constructor(
    readonly area: StorageArea,
    readonly key: string,
  ) {}

  get game(): StoredValue<Game | undefined> {
    return this.open('', gameFormat);
  }

  /** Games in progress that have made way for another, the latest last. */
  get waiting(): StoredValue<readonly Game[]> {
    return this.open(':waiting', waitingFormat);
  }

  /** Games that ended before the code of the statistics had arrived, the latest last. */
  get uncounted(): StoredValue<readonly Game[]> {
    return this.open(':uncounted', waitingFormat);
  }

  get settings(): StoredValue<Settings> {
    return this.open(':settings', settingsFormat);
  }

  /** The value under the key with this suffix. A feature opens its own, so that its format stays in its download. */
  open<T>(suffix: string, format: Format<T>): StoredValue<T> {
    if (!this.#values.has(suffix))
      this.#values.set(suffix, new StoredValue(this.area, this.key && this.key + suffix, format));
    return this.#values.get(suffix) as StoredValue<T>;
  }

  /** Whether there may be a value with this suffix. Finding that out takes none of the code that reads it. */
  has(suffix: string): boolean {
    try {
      return this.key ? !!this.area.open().getItem(this.key + suffix) : this.#values.has(suffix);
    } catch {
      // Reading any other value reports that storage is blocked.
      return false;
    }
  }

  /** Whether there may be statistics, or games that are still to be counted. */
  get hasResults(): boolean {
    return this.has(':statistics') || this.has(':uncounted');
  }

  /** Reads what the screen needs besides the game. */
  refreshForDisplay(): void {
    this.settings.refresh();
    this.waiting.refresh();
  }
}
