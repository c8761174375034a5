import type { GameState } from '../engine/types.js';
import type { ErrorCode } from '../rules/error.js';

/** An event of `<yahtzee-game>`. Its detail is plain data, and always has the game's state. */
export type YahtzeeEvent<Detail = unknown> = CustomEvent<{ state: GameState } & Detail>;

/** A feature whose use `yahtzee-action` reports. */
export type YahtzeeAction = 'hint' | 'undo' | 'review' | 'share' | 'menu' | 'statistics' | 'setting';

/** The events of `<yahtzee-game>`, by name. They bubble and are composed. */
export interface YahtzeeEventMap {
  /** After every change of state, at once. */
  'yahtzee-change': YahtzeeEvent;
  /** A game's first roll. */
  'yahtzee-start': YahtzeeEvent;
  /** When the dice have settled. */
  'yahtzee-roll': YahtzeeEvent<{ player: number; dice: readonly number[] }>;
  /** A die is held or let go. */
  'yahtzee-hold': YahtzeeEvent<{ player: number; index: number; held: boolean }>;
  /** A box is written. */
  'yahtzee-score': YahtzeeEvent<{ player: number; category: string; points: number }>;
  /** As the game ends. */
  'yahtzee-game-over': YahtzeeEvent<{ winners: readonly number[] }>;
  /** In an online game, the turn of the person at this screen has come. `state` is that game's, even if it isn't open. `preventDefault()` keeps a hidden tab from marking its title and the app's badge. */
  'yahtzee-turn': YahtzeeEvent<{ player: number }>;
  /** A person has used a feature. */
  'yahtzee-action': YahtzeeEvent<{ action: YahtzeeAction }>;
  /** What `exportData()` gives has changed in a way that is worth syncing. */
  'yahtzee-store': YahtzeeEvent;
  /** Bad configuration, an unreadable save, a chunk that fails to load, or a failure of online play. */
  'yahtzee-error': YahtzeeEvent<{
    message: string;
    code: ErrorCode | 'bad-attribute' | 'load-failed' | 'server-failed';
  }>;
}

/** What `yahtzee-error` carries besides the state. */
export type ErrorDetail = Omit<YahtzeeEventMap['yahtzee-error']['detail'], 'state'>;
