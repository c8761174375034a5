// The name of the person at this screen. A game's only person is always that person.
import { cleanName } from '../engine/clean-name.js';
import { MAX_NAME } from '../engine/players.js';
import type { Player } from '../engine/types.js';
import type { Game } from '../storage/game.js';
import { peopleIn, typedName } from './names.js';

/** A typed name as a game can take it. */
export const fitName = (typed: string): string => typed && cleanName(typed).slice(0, MAX_NAME);

/** The name of the only person. It is empty if they have none, and absent if there are several people or none. */
export function loneName(players: readonly Player[]): string | undefined {
  const people = peopleIn(players);
  return people.length === 1 ? typedName(players, people[0]) : undefined;
}

/**
 * Gives a game's only person this name if they have none, or if the game is still to begin and their name isn't the
 * page's choice. Returns whether that changed anything.
 */
export function nameOwnSeat({ engine, id }: Game, name: string, pagePlayers: readonly Player[]): boolean {
  const present = loneName(engine.players);
  // A game without an id is somebody else's.
  if (!id || !name || present === undefined || present === name) return false;
  if (present && (engine.state.status !== 'ready' || present === loneName(pagePlayers))) return false;
  engine.rename(peopleIn(engine.players)[0], name);
  return true;
}
