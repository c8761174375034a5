import type { MatchOptions } from '../../match/types.js';
import type { StorageProblem } from '../../storage/stored-value.js';
import type { CurrentGame } from '../game/current-game.js';
import type { PageEvents } from '../game/page-events.js';
import type { Line } from '../message/sentences.js';
import type { Choice, NoticeView } from '../notices/notices.js';

/** What online play needs of the game around it. */
export interface OnlineHost {
  readonly current: CurrentGame;
  readonly events: PageEvents;
  options(): MatchOptions;
  /** Takes the name of the person at this screen. */
  setName(name: string): void;
  /** Tells screen readers. */
  say(line: Line): void;
  /** Shows a line under the buttons, and says it. */
  remark(line: Line): void;
  /** Opens the panel at the open game's players and link. */
  showLobby(): void;
  /** Closes the panel, since another game has come up. */
  showTable(): void;
  isPanelOpen(): boolean;
  onStorageProblem(problem: StorageProblem): void;
  onChange(): void;
}

/** What online play adds to the game's screen. */
export interface OnlineView {
  /** In place of the line on what to do next. */
  readonly prompt?: string;
  /** A button in the message. */
  readonly offer?: Choice;
  /** In place of Roll. Without `onPress` it is pressed as Roll is. */
  readonly main?: Pick<Choice, 'label'> & Partial<Choice>;
  readonly notices: readonly NoticeView[];
}
