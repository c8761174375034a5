import { randomSeed } from '../engine/seed.js';
import type { Game } from './game.js';
import { firstTry, historyOf, isRewound } from './history.js';
import type { PlayerData } from './player-data.js';

/** Marks an imported game as practice if this browser has seen more of it than the file has. */
export function checkImport(data: PlayerData, game: Game): Game {
  const history = historyOf(data);
  history.refresh();
  const save = game.engine.toJSON();
  const first = firstTry(history.value, save.seed);
  if (first && JSON.stringify(first.engine.toJSON()) === JSON.stringify(save)) return { ...first, basis: game.basis };
  if (!isRewound(history.value, save)) return game;
  // With an id of its own, so that it can't pass for the game that it was copied from.
  return { ...game, id: game.id && randomSeed(), practice: true };
}
