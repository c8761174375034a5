import { dailyDate } from '../engine/seed.js';
import { isTodaysFirstTry, type Game } from '../storage/game.js';
import { wantsDaily, type Config } from './config.js';

/** What the people at this screen may do in a game. The templates and the controls ask this, in place of what kind of game it is. */
export interface Allowances {
  readonly undo: boolean;
  readonly hints: boolean;
  /** Whether the score pad's setting applies. Dice that others play too must be the game's own. */
  readonly realDice: boolean;
  /** Whether nobody elsewhere is waiting, so that the game can rest behind the panel, be renamed or be saved as a file. */
  readonly pausing: boolean;
}

export function allowancesOf(config: Config, { engine, challenge, online }: Game): Allowances {
  const isDaily = !!dailyDate(engine.seed);
  // A page may ask for a daily game on the pad.
  const isOnDailyDice = isDaily && !(wantsDaily(config) && config.switches.scorePad);
  return {
    undo: !online && !isDaily && !config.hidden.has('undo'),
    hints: !online && !config.hidden.has('hint'),
    realDice: !online && !challenge && !isOnDailyDice,
    pausing: !online,
  };
}

/** Whether the daily button would bring this game back, so that it can give way to another at no cost. */
export const canBeReopened = (config: Config, game: Game): boolean =>
  isTodaysFirstTry(game) && !config.hidden.has('daily');
