import { gameFormat, type Game } from './game.js';
import { historyFormat, type History } from './history.js';
import { settingsFormat, type Settings } from './settings.js';
import { statisticsFormat, type Statistics } from './statistics-format.js';
import { StoredValue, type Format, type StorageArea } from './stored-value.js';
import { waitingFormat } from './waiting.js';

/** All that is kept under one `storage-key`. With an empty key it lasts only as long as this object. */
export class PlayerData {
  readonly game: StoredValue<Game | undefined>;
  /** Games in progress that have made way for another, the latest last. */
  readonly waiting: StoredValue<readonly Game[]>;
  readonly settings: StoredValue<Settings>;
  readonly statistics: StoredValue<Statistics>;
  readonly history: StoredValue<History>;

  constructor(
    area: StorageArea,
    readonly key: string,
  ) {
    const open = <T>(suffix: string, format: Format<T>): StoredValue<T> =>
      new StoredValue(area, key ? key + suffix : undefined, format);
    this.game = open('', gameFormat);
    this.waiting = open(':waiting', waitingFormat);
    this.settings = open(':settings', settingsFormat);
    this.statistics = open(':statistics', statisticsFormat);
    this.history = open(':history', historyFormat);
  }

  /** Reads what the screen needs besides the game. The statistics are larger, and are read only when they are used. */
  refreshForDisplay(): void {
    this.settings.refresh();
    this.history.refresh();
    this.waiting.refresh();
  }
}
