import type { Store } from '../../state/types.js';
import { recordResult } from '../../storage/counting.js';
import type { Game } from '../../storage/game.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { PlayerData } from '../../storage/player-data.js';

/** Counts a finished game where it was played, since any of the tags that share a seat may be the first to hear of its end. */
export function countOnlineGame(store: Store, game: Game, { playedUnder }: StoredSeat): void {
  const { data, config } = store.state;
  const where = playedUnder && playedUnder !== data.key ? new PlayerData(data.area, playedUnder) : data;
  recordResult(where, game, !config.hidden.has('review'));
  store.dispatch({ type: 'stored' });
}
