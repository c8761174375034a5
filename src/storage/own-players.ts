import type { Game } from './game.js';

/** The players whose results are this browser's to keep: everybody but computers and people in other places. */
export const ownPlayers = ({ engine: { players }, online }: Game): number[] =>
  [...players.keys()].filter((seat) => (online ? seat === online.player : !players[seat].computer));

/** The person whom a result and its review are about. Somebody who only watches has none. */
export function bestOwnPlayer(game: Game): number | undefined {
  const { cards } = game.engine.state;
  return ownPlayers(game).sort((a, b) => cards[b].total - cards[a].total)[0];
}
