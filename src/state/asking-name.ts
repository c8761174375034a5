// Whether to ask the person at this screen for their name, and which names to suggest.
import type { Game } from '../storage/game.js';
import type { Settings } from '../storage/settings.js';
import type { Config } from './config.js';
import { peopleIn, typedName } from './names.js';
import { loneName } from './own-name.js';

/** Whether the game on the screen is that of one person, who has no name and has yet to be asked for one. */
export const lacksName = ({ game, config, settings }: { game: Game; config: Config; settings: Settings }): boolean =>
  !!game.id && !config.noMenu && settings.name === undefined && loneName(game.engine.players) === '';

/** The names of the people who last played together at this screen. */
export function friendsOf({ setup }: Settings): string[] {
  const players = setup?.players ?? [];
  return [...new Set(peopleIn(players).map((seat) => typedName(players, seat)))].filter(Boolean);
}
