import type { OnlineTable } from '../../online/online-table.js';
import type { ListedGame } from '../../online/player-protocol.js';
import type { OnlineAction } from '../../online/protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import type { Display } from './display.js';
import type { OnlinePlayer } from './online-player.js';
import type { Arrival, OpenGame } from './open-game.js';
import type { OpenMemory } from './open-memory.js';

/** What the parts of `OnlinePlay` may read of it and ask of it. That class explains each member. */
export interface Play {
  readonly display: Display;
  readonly player: OnlinePlayer;
  readonly memory: OpenMemory;
  readonly open?: OpenGame;
  readonly key?: StoredSeat;
  readonly openTable?: OnlineTable;
  readonly invited: ListedGame['invited'];
  openGame(id: string, arrival?: Arrival): void;
  closeGame(): void;
  backToOwnGame(): void;
  act(action: OnlineAction): void;
  startGame(): void;
  refused(error: ServerError): void;
  dismissProblem(): void;
  update(): void;
}
