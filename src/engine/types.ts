import type { Boxes, RulesInput } from '../rules/types.js';

/** How well a computer plays. */
export type ComputerLevel = 'easy' | 'medium' | 'expert';

/** Somebody at the table. */
export interface Player {
  /** As given, trimmed. A seat without one is `Player 2` or `Computer 2`, by its number. */
  readonly name: string;
  /** Absent for a human. The engine itself never moves for a computer. */
  readonly computer?: ComputerLevel;
}

/** A player's name, or what is known of them. */
export type PlayerInput = string | Partial<Player>;

/** Supplies a die's face. `round` and `roll` count from 1, `player` and `index` from 0. */
export type Roller = (die: { round: number; player: number; roll: number; index: number; sides: number }) => number;

/** How a game is set up. */
export interface EngineOptions {
  /** A rule set's id, or house rules. Default: `simple`. */
  rules?: RulesInput;
  /** 1 to 8 players. Default: one human. */
  players?: readonly PlayerInput[];
  /** Fixes the dice; `42` and `'42'` are the same seed. Up to 10,000 characters. Default: a random one. */
  seed?: string | number;
  /** Supplies the faces in place of the seed. */
  roller?: Roller;
}

/** One player's scores. The totals are always current. */
export interface Card {
  /** The player's name. */
  readonly name: string;
  /** The written boxes only. */
  readonly boxes: Boxes;
  /** The sum of the upper boxes. */
  readonly upperSubtotal: number;
  /** The upper bonus, from the moment it is earned. With columns, the sum of theirs. */
  readonly upperBonus: number;
  /** The upper subtotal and bonus. */
  readonly upperTotal: number;
  /** The bonuses for further Yahtzees. */
  readonly yahtzeeBonus: number;
  /** The lower boxes and the Yahtzee bonuses. */
  readonly lowerTotal: number;
  /** The upper and lower totals. */
  readonly total: number;
}

/** A game at one moment: frozen plain data. */
export interface GameState {
  /** `ready` until the game's first roll. */
  readonly status: 'ready' | 'playing' | 'over';
  /** From 1. It stays at the last round when the game is over. */
  readonly round: number;
  /** Whose turn it is: an index into `cards`. */
  readonly player: number;
  /** `null` before the turn's first roll. The last dice stay when the game is over. */
  readonly dice: readonly (number | null)[];
  /** Which dice the next roll leaves alone. */
  readonly held: readonly boolean[];
  /** The rolls that the player may still make in this turn, saved ones included. 0 when the game is over. */
  readonly rollsLeft: number;
  /** Only with `saveRolls`: each player's rolls from earlier turns. A turn's own rolls are used before these. */
  readonly savedRolls?: readonly number[];
  /** The boxes that may take these dice now, with their points (never the Yahtzee bonus). */
  readonly options: Boxes;
  /** A card for each player. */
  readonly cards: readonly Card[];
  /** Indexes into `cards`; empty until the game is over. */
  readonly winners: readonly number[];
  /** Whether `undo()` would work. */
  readonly canUndo: boolean;
}

/** An entry in a game's log. */
export type Move =
  /** `faces` is all the dice after the roll, the held ones too. */
  | { readonly type: 'roll'; readonly faces: readonly number[]; readonly keepHolds?: boolean }
  /** `held` is the indexes of all the dice that are held from now on. */
  | { readonly type: 'hold'; readonly held: readonly number[] }
  | { readonly type: 'enter'; readonly faces: readonly number[] }
  | { readonly type: 'score'; readonly category: string };

/** Told of each new state, and of the move that made it. */
export type Listener = (state: GameState, move: Move | { readonly type: 'undo' }) => void;

/** A game as plain JSON. */
export interface Save {
  /** The version of this format. */
  format: 1;
  /** A built-in set's id, or house rules in full. */
  rules: RulesInput;
  /** Who plays. */
  players: readonly Player[];
  /** Where later rolls come from. */
  seed: string;
  /** Present once a box has been taken back or a hint shown. */
  assisted?: true;
  /** The moves that stand, in order. */
  moves: Move[];
}
