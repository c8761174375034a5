import type { Game } from '../storage/game.js';
import type { Config } from './config.js';
import { attributesOf } from './new-games.js';
import type { GameSwitch } from './types.js';

/** Goes back to a game that has been waiting, as a game of this page. */
export const resumption = (config: Config, game: Game): GameSwitch => ({
  makeGame: () => ({ ...game, basis: attributesOf(config) }),
  wait: true,
});
