import type { MergeMode } from '../../storage/backup.js';
import type { PlayerData } from '../../storage/player-data.js';
import type { CurrentGame } from '../game/current-game.js';
import type { GameStarter } from '../game/game-starter.js';
import type * as BackupModule from './index.js';
import type { YahtzeeData } from './types.js';

interface TransferListeners {
  /** An import has changed something. */
  onMerge(): void;
  onLoadFailure(error: unknown): void;
}

/** Takes a player's data out of the game and into it. The code for that is downloaded when it is first needed. */
export class Transfer {
  constructor(
    private readonly current: CurrentGame,
    private readonly starter: GameStarter,
    private readonly listeners: TransferListeners,
  ) {}

  async export(): Promise<YahtzeeData> {
    return (await this.#load()).exportData(this.current);
  }

  async import(data: unknown, mode: MergeMode = 'sync'): Promise<void> {
    const { importData } = await this.#load();
    if (importData(data, this.current, this.starter, mode)) this.listeners.onMerge();
  }

  /** Brings along the results and waiting games from before the page had a `storage-key`, if there are any. */
  async carryOver(earlier: PlayerData): Promise<void> {
    if (!earlier.statistics.value.ledgers.length && !earlier.waiting.value.length) return;
    // A failed download has been reported.
    const backups = await this.#load().catch(() => undefined);
    backups?.carryOver(earlier, this.current, this.starter);
    if (backups) this.listeners.onMerge();
  }

  async #load(): Promise<typeof BackupModule> {
    try {
      return await import('./index.js');
    } catch (error) {
      this.listeners.onLoadFailure(error);
      throw error;
    }
  }
}
