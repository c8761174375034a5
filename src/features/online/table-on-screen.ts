import { isInView } from '../../account/waking.js';
import { systemClock } from '../../match/clock.js';
import type { MatchOptions } from '../../match/types.js';
import { OnlineTable } from '../../online/online-table.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { statisticsId } from './count-game.js';
import type { Display } from './display.js';
import type { OpenGame } from './open-game.js';
import type { Seats } from './seats.js';

const namesAt = ({ players }: { players: readonly { name: string }[] }): string =>
  JSON.stringify(players.map(({ name }) => name));

/** Puts the open game's table on the screen once it has started, and takes it off again. */
export class TableOnScreen {
  /** It stays up while another game is being fetched. */
  table?: OnlineTable;

  constructor(
    private readonly seats: Seats,
    private readonly display: Display,
    private readonly onMove: () => void,
  ) {}

  /** Whether the screen shows another feature's game from a server, or no longer shows this table. */
  get isDisplaced(): boolean {
    const { game, ownGame } = this.display.store.state;
    return game.engine !== (this.table ?? ownGame).engine;
  }

  update(open?: OpenGame, key?: StoredSeat): void {
    const { table } = this;
    if (open?.connection.status === 'connecting') return;
    const log = open?.connection.log;
    // A seat that arrives after the start, because the answer to a join was slow, needs another table.
    const player = log?.playingSeats.findIndex((seat) => seat === key?.seat);
    if (table && table.log === log && (table.player ?? -1) === player) {
      return namesAt(table.engine) === namesAt(log.engine!) ? table.advance() : this.#show(open!, key);
    }
    if (!open || !log?.engine || open.connection.hasFailed) return this.clear();
    this.#show(open, key);
    if (open.heard !== undefined) this.display.closePanel();
    if (player === -1) this.display.say((t) => t.text('online:watching'));
  }

  clear(): void {
    const isShown = this.table && !this.isDisplaced;
    this.table = undefined;
    if (isShown) this.display.store.dispatch({ type: 'show-remote-game' });
  }

  #show({ id, connection, sender }: OpenGame, key?: StoredSeat): void {
    const { store } = this.display;
    const options = (): MatchOptions => store.state.options;
    const table = new OnlineTable({
      connection,
      sender,
      key,
      holds: key?.holds,
      clock: systemClock,
      options,
      isInView,
    });
    const { engine, log, player, serverBoxes } = (this.table = table);
    const online = { id, pace: log.pace, seats: log.playingSeats, player, serverBoxes };
    const game = { engine, id: statisticsId(id, key), practice: false, online };
    store.dispatch({ type: 'show-remote-game', remote: { game, seats: table.seats } });
    engine.subscribe((_, move) => {
      if (move.type === 'hold' && table.holds) this.seats.change(id, { holds: table.holds });
    });
    // Later, so that the page hears of the move before it hears of the turn that follows.
    engine.subscribe(() => queueMicrotask(this.onMove));
  }
}
