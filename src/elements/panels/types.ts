import type { EngineOptions } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import type { WatchSolution } from '../../match/solutions.js';
import type { Game } from '../../storage/game.js';
import type { History } from '../../storage/history.js';
import type { Settings, Switch } from '../../storage/settings.js';
import type { Statistics } from '../../storage/statistics-format.js';
import type { PageConfig } from '../game/attributes.js';
import type { ErrorDetail } from '../game/events.js';

/** The pages that a button of the game opens. */
export type FirstPage = 'menu' | 'review' | 'dailyGame';

/** What the panels show. The game passes down a new one with each change. */
export interface PanelState {
  readonly t: Translator;
  readonly page: PageConfig;
  readonly game: Game;
  readonly settings: Settings;
  readonly switches: Readonly<Record<Switch, boolean>>;
  readonly statistics: Statistics;
  readonly history: History;
}

/** What the panels may ask of the game. */
export interface PanelRequests {
  /** `replaced` says that another game has come up, so that focus should go to its first control. */
  close(replaced: boolean): void;
  setSwitch(name: Switch, on: boolean): void;
  choose(changes: Partial<Settings>): void;
  startGame(options: EngineOptions): void;
  /** Brings up today's daily game, or starts a practice try at the one of this date. */
  openDaily(practiceDate?: string): void;
  importGame(game: Game): void;
  changeStatistics(change: (statistics: Statistics) => Statistics): void;
  watchSolution: WatchSolution;
  /** Whether the press in hand is the second half of a double tap. */
  isDoubleTap(): boolean;
  /** Tells screen readers. */
  say(text: string): void;
  reportError(error: ErrorDetail): void;
}
