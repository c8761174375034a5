import type { Game } from '../../storage/game.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { PlayerData } from '../../storage/player-data.js';
import { recordGame } from '../../storage/record-game.js';
import type { OnlineHost } from './types.js';

/** Counts a finished game where it was played, since any of the tags that share a seat may be the first to hear of its end. */
export function countOnlineGame(host: OnlineHost, game: Game, { playedUnder }: StoredSeat): void {
  const { current, events, onStorageProblem: onProblem } = host;
  const data =
    playedUnder && playedUnder !== current.data.key
      ? new PlayerData({ open: () => localStorage, onProblem, onChange() {} }, playedUnder)
      : current.data;
  recordGame(data, game, !current.page.hidden.has('review'));
  events.store();
}
