import type { DoubleTapGuard } from '../common/double-tap.js';
import type { LiveRegion } from '../message/live-region.js';
import type { Notices } from '../notices/notices.js';
import type { OnlineLoader } from '../online/online-loader.js';
import type { PanelLoader } from '../panels/panel-loader.js';
import type { CurrentGame } from './current-game.js';
import type { FocusKeeper } from './focus.js';
import type { GameStarter } from './game-starter.js';
import type { PageEvents } from './page-events.js';
import type { Preferences } from './preferences.js';

/** The pieces of a `<yahtzee-game>` that last from one game to the next. */
export interface Pieces {
  readonly current: CurrentGame;
  readonly starter: GameStarter;
  readonly preferences: Preferences;
  readonly panel: PanelLoader;
  readonly online: OnlineLoader;
  readonly notices: Notices;
  readonly events: PageEvents;
  readonly taps: DoubleTapGuard;
  readonly focus: FocusKeeper;
  readonly liveRegion: LiveRegion;
}
