import { absenceOf } from '../../online/absence.js';
import type { GameConnection } from '../../online/game-connection.js';
import type { SeatKey } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import { hashOf } from '../../storage/checks.js';
import { recordResult } from '../../storage/counting.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { PlayerData } from '../../storage/player-data.js';

/** The id under which the statistics count a game. A game's own id is an invitation, so it stays out of them. */
export const statisticsId = (game: string, key?: SeatKey): string => (key ? `online-${hashOf(game)}-${key.seat}` : '');

/** Counts a finished game where it was played, since any of the tags that share a seat may be the first to hear of its end. */
export function countOnlineGame(store: Store, { log, events }: GameConnection, seat: StoredSeat): void {
  const { data, config } = store.state;
  const { playedUnder } = seat;
  const where = playedUnder && playedUnder !== data.key ? new PlayerData(data.area, playedUnder) : data;
  const wasPlayedFor = absenceOf(events, seat.seat).boxes.length > 0;
  const online = { player: log.playingSeats.indexOf(seat.seat), wasPlayedFor };
  // It may have ended days ago, on another device.
  const leftAt = Math.min(Date.now(), events.findLast(({ type }) => type === 'score')!.at);
  const game = { engine: log.engine!, id: statisticsId(log.id, seat), practice: false, online, leftAt };
  recordResult(where, game, !config.hidden.has('review'));
  store.dispatch({ type: 'stored' });
}
