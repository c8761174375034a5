import type { WrittenBox } from '../../engine/correct.js';
import type { YahtzeeEngine } from '../../engine/engine.js';
import type { ComputerLevel } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import type { WatchSolution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';
import type { Game } from '../../storage/game.js';
import type { History } from '../../storage/history.js';
import type { PlayerData } from '../../storage/player-data.js';
import type { DicePosition, Settings, Switch } from '../../storage/settings.js';
import type { Statistics } from '../../storage/statistics-format.js';
import type { PageConfig } from '../game/attributes.js';
import type { ErrorDetail, YahtzeeAction } from '../game/events.js';
import type { OnlinePlay } from '../online/online-play.js';

/** What a button of the game has opened the panel for. */
export interface PanelOpening {
  readonly page:
    'menu' | 'review' | 'dailyGame' | 'opponents' | 'newGame' | 'correction' | 'online' | 'onlineGame' | 'yourName';
  /** The selector of the element in the game that gets the focus back. */
  readonly opener: string;
  /** Whether the New game form should have at least two people. */
  readonly forFriends?: boolean;
  /** What the question for the player's name has held up. */
  onAnswer?(): void;
  /** The box to correct. */
  readonly box?: WrittenBox;
}

/** What the panels show. The game passes down a new one with each change. */
export interface PanelState {
  readonly opening: PanelOpening;
  readonly t: Translator;
  readonly page: PageConfig;
  readonly game: Game;
  readonly settings: Settings;
  readonly switches: Readonly<Record<Switch, boolean>>;
  readonly statistics: Statistics;
  readonly history: History;
  readonly waiting: readonly Game[];
  readonly dicePosition: DicePosition;
  /** Present once online play has been downloaded. */
  readonly onlinePlay?: OnlinePlay;
}

/** What the panels may ask of the game. */
export interface PanelRequests {
  /** `replaced` says that another game has come up, so that focus should go to its first control. */
  close(replaced: boolean): void;
  setSwitch(name: Switch, on: boolean): void;
  choose(changes: Partial<Settings>): void;
  /** Takes the name of the person at this screen, as it was typed. */
  setName(name: string): void;
  startGame(setup: NonNullable<Settings['setup']>): void;
  startAgainst(computer: ComputerLevel, rules: Rules): void;
  /** Brings up today's daily game, or starts a practice try at the one of this date. */
  openDaily(practiceDate?: string): void;
  resume(game: Game): void;
  /** Downloads online play if need be, and goes to its list of games. */
  openOnline(): void;
  importGame(game: Game): void;
  /** Gives the players of the game in hand these names, and closes the panel. */
  rename(names: readonly string[]): void;
  /** Puts a corrected copy of the game in its place, and closes the panel. */
  correct(engine: YahtzeeEngine): void;
  exportData(): Promise<unknown>;
  importData(data: unknown): Promise<void>;
  changeStatistics(change: (statistics: Statistics) => Statistics): void;
  changeData(change: (data: PlayerData) => void): void;
  watchSolution: WatchSolution;
  /** Whether the press in hand is the second half of a double tap. */
  isDoubleTap(): boolean;
  /** Tells screen readers. */
  say(text: string): void;
  reportAction(action: YahtzeeAction): void;
  reportError(error: ErrorDetail): void;
}
