import type { MatchOptions, MatchView } from '../../match/types.js';
import type { Advice } from '../coach/advice.js';
import type { CoachMode } from '../coach/coach.js';
import type { Commentary } from '../message/narrator.js';
import type { Mode } from '../modes/mode-buttons.js';
import type { NoticeView } from '../notices/notices.js';
import type { OnlineView } from '../online/types.js';
import type { PanelOpening, PanelRequests, PanelState } from '../panels/types.js';
import type { ResultFacts } from '../result/result-words.js';
import type { Controls } from './controls.js';
import type { GameFacts } from './current-game.js';

/** What the game's templates are drawn from, and what their controls call. */
export interface Screen extends Omit<PanelState, 'opening'> {
  readonly view: MatchView;
  readonly options: MatchOptions & { readonly coach: CoachMode };
  readonly facts: GameFacts;
  /** The player's own date. */
  readonly today: string;
  readonly commentary: Commentary;
  readonly advice?: Advice;
  readonly result?: ResultFacts;
  readonly notices: readonly NoticeView[];
  readonly online?: OnlineView;
  readonly textToCopy?: string;
  readonly liveRegion: Element;
  readonly panel?: PanelOpening;
  readonly panelRequests: PanelRequests;
  readonly controls: Controls;
  onKey(event: KeyboardEvent): void;
  openPanel(opening: PanelOpening): void;
  chooseMode(mode: Mode): void;
  share(): void;
}
