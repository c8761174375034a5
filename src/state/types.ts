// All that passes between the store and those who use it: state goes down, requests come up, and events go out.
import type { WrittenBox } from '../engine/correct.js';
import type { YahtzeeEngine } from '../engine/engine.js';
import type { GameState } from '../engine/types.js';
import type { Translator } from '../i18n/translator.js';
import type { PadEntry } from '../match/pad-entry.js';
import type { Seat } from '../match/seat.js';
import type { StandInSeat } from '../match/stand-in-seat.js';
import type { MatchEvent, MatchOptions, MatchView } from '../match/types.js';
import type { Game } from '../storage/game.js';
import type { PlayerData } from '../storage/player-data.js';
import type { Settings } from '../storage/settings.js';
import type { Allowances } from './allowances.js';
import type { Config } from './config.js';
import type { Celebration, Commentary } from './narrator.js';
import type { Notice, NoticeRequest } from './notices.js';
import type { Origin } from './origin.js';
import type { SettingsInForce } from './preferences.js';
import type { ErrorDetail, YahtzeeAction } from './public-events.js';
import type { ExplainJoker, Line } from './sentences.js';
import type { YahtzeeData } from './yahtzee-data.js';

/** A button that the message offers until the next move. */
export interface Offer {
  readonly label: Line;
  onAccept(): void;
}

/** What the panel is opened for. */
export interface PanelOpening {
  /** The name under which a feature lists the page. */
  readonly page: string;
  /** The selector of the element in the game that gets the focus back. By default it is the game's first control. */
  readonly opener?: string;
  /** For a page about the game as it stands. It closes when a script or another tab moves on from this state. */
  readonly about?: GameState;
  /** Whether the New game form should have at least two people. */
  readonly forFriends?: boolean;
  /** What the question for the player's name has held up. */
  onAnswer?(): void;
  /** The box to correct. */
  readonly box?: WrittenBox;
}

/** One element's game, as it is now. */
export interface StoreState extends SettingsInForce {
  readonly config: Config;
  readonly t: Translator;
  /** Whether the element is in a page. */
  readonly isConnected: boolean;
  /** What is stored for the player. */
  readonly data: PlayerData;
  /** Whether the next visit will know of this one. If not, nothing can be called a first or a best. */
  readonly isRemembered: boolean;
  /** The name that the player or the page has given the person at this screen, if any. */
  readonly givenName: string;
  /** That name or, failing that, the one under which they are playing. */
  readonly ownName: string;
  /** The game on the screen. */
  readonly game: Game;
  /** The game that this browser keeps. It waits while one from a server is on the screen. */
  readonly ownGame: Game;
  readonly origin: Origin;
  readonly allows: Allowances;
  readonly options: MatchOptions;
  readonly view: MatchView;
  readonly commentary: Commentary;
  /** It says nothing until the feature that has the words has arrived. */
  readonly explainJoker: ExplainJoker;
  readonly offer?: Offer;
  readonly panel?: PanelOpening;
  readonly notices: readonly Notice[];
  /** Whether a reload would lose the game in progress. */
  readonly isUnsaved: boolean;
}

/** A person's press on the game itself. `byKey` is for a key that acts while the focus is elsewhere. */
export type Press =
  | { type: 'press-die'; index: number; byKey?: boolean }
  /** `from` is `button` for Enter or Space on the roll button. */
  | { type: 'press-roll'; from: 'pointer' | 'button' | 'key' }
  /** `off` is for a box that can't be written, which asks why not. */
  | { type: 'press-box'; category: string; off?: boolean }
  | { type: 'press-player'; player: number }
  | { type: 'press-undo' | 'press-hint' | 'press-hurry' | 'press-menu' | 'press-offer' };

export interface GameSwitch {
  makeGame(): Game;
  /** Whether a game in progress is kept for later. Otherwise it is dropped. */
  wait?: boolean;
  origin?: 'request' | 'backup';
  /** Whether a script or a link has brought the game up, and no choice of the player's. */
  unasked?: boolean;
  /** Whether an earlier try at the same daily dice takes its place. */
  mayResume?: boolean;
  /** Whether the New game form should still offer the people of the game that is left. */
  remembersFriends?: boolean;
}

/** What the store only passes on to its listeners. */
export type Report =
  | { type: 'redraw' }
  /** What `exportData()` gives has changed. */
  | { type: 'stored' }
  | { type: 'action'; action: YahtzeeAction }
  | { type: 'error'; error: ErrorDetail }
  /** `game` is the game's id on the server. */
  | { type: 'turn'; game: string; state: GameState }
  /** Somebody at the table of the online game on the screen has reacted. */
  | { type: 'reaction'; seat: number; emoji: string }
  /** For screen readers. */
  | { type: 'say'; text: string }
  /** Without a selector, the focus goes to the game's first control. */
  | { type: 'focus'; selector?: string };

/** Features see each request first, and the store carries out those that they leave. */
export type GameRequest = (
  | Press
  | Report
  /** What a press on Undo comes to. A feature may keep it, and ask first. */
  | { type: 'undo'; isConfirmed?: boolean }
  /** Holds exactly these dice, if the person at this screen may. */
  | { type: 'hold'; held: readonly boolean[] }
  | { type: 'set-pad'; pad: PadEntry }
  // From the element. An `engine` is one that a script has set, and stays in play whatever else has changed.
  | { type: 'configure'; config: Config; storageKey: string; engine?: YahtzeeEngine }
  | { type: 'connect'; isConnected: boolean }
  | { type: 'adopt'; engine: YahtzeeEngine }
  /** Another tab may have written to storage. */
  | { type: 'read-storage' }
  // Which game is on.
  | ({ type: 'switch-game' } & GameSwitch)
  | { type: 'show-remote-game'; remote?: { game: Game; seats: readonly Seat[] } }
  | { type: 'correct'; change(engine: YahtzeeEngine): YahtzeeEngine }
  | { type: 'mark-assisted' | 'roll-first' | 'play-again' }
  /** The player has chosen a game. The panel closes, and the focus goes to the first control. */
  | { type: 'begin-play' }
  // Settings, and other stored data.
  | { type: 'choose'; changes: Partial<Settings> }
  | { type: 'data-changed' }
  // What the screen says. A remark stays under the buttons until the next roll, and an answer goes with the next move.
  | { type: 'remark' | 'answer'; line: Line }
  | { type: 'offer'; offer: Offer }
  | { type: 'explain-jokers'; explain: ExplainJoker }
  | { type: 'celebrate'; celebration: Celebration }
  | ({ type: 'open-page' } & PanelOpening)
  | { type: 'close-panel'; toFirstControl?: boolean }
  | NoticeRequest
  // For the features that keep records. A game is checked as it comes up, and checked and recorded whenever it is stored.
  | { type: 'check-game'; game: Game; mayResume: boolean; onDone(game: Game): void }
  | { type: 'game-played' | 'game-left' | 'record-game'; game: Game }
  // Only a feature can carry these out.
  /** It has a stand-in for each player, though only the computers' are in use. */
  | { type: 'seat-computers'; engine: YahtzeeEngine; seats: readonly StandInSeat[] }
  | { type: 'hint'; dice: GameState['dice'] }
  /** Answers once the page `review` can be opened. */
  | { type: 'fetch-review'; onDone(): void }
  /** A turn whose `yahtzee-turn` the page has not prevented. */
  | { type: 'alert-turn'; game: string; state: GameState }
  | { type: 'press-face'; face: number }
  | { type: 'press-delete' }
  /** Asks for the name of the person who is about to play the game in this state, if that is called for. */
  | { type: 'ask-name'; about: GameState }
  | { type: 'press-written-box'; box: WrittenBox }
  /** With `isOrdinary`, it leads to the daily game that everybody has, also for the member of a league. */
  | { type: 'play-daily'; isOrdinary?: boolean }
  | { type: 'export-data'; onDone(data: YahtzeeData): void }
  | { type: 'import-data'; data: unknown; onDone(result: void): void }
  | { type: 'carry-over'; from: PlayerData }
  /** A backup has brought this key to the page's server, and it is stored as a spare. */
  | { type: 'key-restored'; key: string }
  /** Online play sends it from the player's seat in the game on the screen. A refusal goes only to `onFailure`. */
  | { type: 'send-reaction'; emoji: string }
) & {
  /** Told if the request fails. Without it, a request whose feature fails to load waits for the next try. */
  onFailure?(error: unknown): void;
};

export type StoreEvent =
  | Report
  /** The configuration, the settings, the stored data, the panel or the element's place in a page has changed. */
  | { type: 'configured' }
  /** Another game is on the screen, or a corrected one. `before` is absent for the first. */
  | { type: 'game-opened'; before?: GameState }
  /** The match has a new view, as it has for each frame of a roll. */
  | { type: 'view' }
  | { type: 'match'; event: MatchEvent };

/** Tells a meant press from the second half of a double tap. `DoubleTapGuard` explains each. */
export interface Taps {
  rejects(): boolean;
  rejectsStrayTap(): boolean;
  forget(): void;
}

export interface Store {
  readonly state: StoreState;
  dispatch(request: GameRequest): void;
  /** Listens for as long as the element lives. */
  subscribe(listener: (event: StoreEvent) => void): void;
  readonly taps: Taps;
}
