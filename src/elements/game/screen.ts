import type { MatchView } from '../../match/types.js';
import type { Advice } from '../coach/advice.js';
import type { Commentary } from '../message/narrator.js';
import type { Notices } from '../notices/notices.js';
import type { FirstPage, PanelRequests, PanelState } from '../panels/types.js';
import type { Controls } from './controls.js';
import type { GameFacts } from './current-game.js';

/** What the game's templates are drawn from, and what their controls call. */
export interface Screen extends PanelState {
  readonly view: MatchView;
  readonly facts: GameFacts;
  /** Whether people enter real dice in this game. */
  readonly scorePad: boolean;
  readonly commentary: Commentary;
  readonly advice?: Advice;
  readonly notices: Notices;
  readonly textToCopy?: string;
  readonly liveRegion: Element;
  readonly panel?: FirstPage;
  readonly panelRequests: PanelRequests;
  readonly controls: Controls;
  onKey(event: KeyboardEvent): void;
  openPanel(page: FirstPage): void;
  share(): void;
}
