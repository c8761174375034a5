import type { GameState, Player } from '../engine/types.js';
import type { Rules } from '../rules/types.js';
import type { PadEntry } from './pad-entry.js';

/** How a match is played. These may change at any time. */
export interface MatchOptions {
  readonly keepHolds: boolean;
  readonly manualRoll: boolean;
  /** Whether people enter real dice. */
  readonly scorePad: boolean;
  /** Whether the dice show in order once they have settled. */
  readonly sortDice: boolean;
  /** In milliseconds. */
  readonly rollDuration: number;
  /** Whether the seats that move by themselves must wait, as they do while the menu covers the game. */
  readonly paused: boolean;
}

/** What a person can ask for. */
export type Action = 'hold' | 'roll' | 'score' | 'undo' | 'enter';

/** Why a person can't do something now. */
export type Refusal =
  | 'rolling'
  | 'not-your-turn'
  | 'sending'
  | 'game-over'
  | 'not-rolled'
  | 'no-rolls-left'
  | 'all-held'
  | 'real-dice'
  | 'faces-missing'
  | 'faces-complete'
  | 'nothing-to-undo';

/** All that a screen needs to draw a match. A new object after each change. */
export interface MatchView {
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** The game as it may be shown: during a roll it has false faces and no options. */
  readonly state: GameState;
  /** The engine's index of the die in each place on screen. */
  readonly diceOrder: readonly number[];
  readonly rolling: boolean;
  /** Whether the game is under way and the seat in turn moves by itself. */
  readonly waitingForOthers: boolean;
  /** How much of its thinking that seat has done, while the game has to wait for it. */
  readonly thinking?: number;
  /** Whose card is up. */
  readonly viewedPlayer: number;
  /** Whether that card is up only because somebody asked to see it. */
  readonly visiting: boolean;
  /** The box that each player wrote last. */
  readonly newestBoxes: readonly (string | undefined)[];
  /** The faces typed so far, while the player in turn is on the score pad. */
  readonly pad?: PadEntry;
  /** Whether an undo will follow when the dice settle. */
  readonly undoPending: boolean;
  /** Why each action would be refused. One that is allowed has no entry. */
  readonly refusals: { readonly [action in Action]?: Refusal };
}

/** What has happened in a match. */
export type MatchEvent = {
  readonly before: GameState;
  readonly state: GameState;
  /** Whether the move was a person's at this screen. */
  readonly local: boolean;
  /** Whether it was made with the pauses dropped. */
  readonly hurried: boolean;
} & (
  | { readonly type: 'roll-started'; readonly animated: boolean }
  /** `entered` is true for real dice. */
  | { readonly type: 'roll-settled'; readonly entered: boolean }
  | { readonly type: 'held' }
  /** A seat that moves by itself has chosen its dice, and is about to hold them. */
  | { readonly type: 'keeping'; readonly faces: readonly number[] }
  | { readonly type: 'scored'; readonly category: string }
  | { readonly type: 'undone' }
);
