import { EventEmitter } from 'node:events';
import type { Addition } from './game.js';
import type { Games } from './games.js';

/** Something that a player may want to be told. */
export type NewsItem = { readonly game: string } & (
  | { readonly type: 'turn'; readonly seat: number }
  /** `name` has joined the lobby whose host is `seat`. */
  | { readonly type: 'joined'; readonly seat: number; readonly name: string }
  /** `lastMover` is the seat whose own request has ended it. */
  | { readonly type: 'ended'; readonly lastMover?: number }
  /** `name` has invited `player`. */
  | { readonly type: 'invited'; readonly player: string; readonly name: string }
);

function newsIn({ game: { id: game, referee }, events }: Addition): NewsItem | undefined {
  if (referee.tryOf) return;
  const [first] = events;
  if (first.type === 'join' && first.seat !== referee.host) {
    return { type: 'joined', game, seat: referee.host!, name: first.name };
  }
  if (!events.some(({ type }) => type === 'start' || type === 'score')) return;
  const seat = referee.seatInTurn;
  if (seat === undefined) return { type: 'ended', game, lastMover: 'by' in first ? first.by : first.seat };
  if (!referee.seats[seat].away) return { type: 'turn', game, seat };
}

/** Emits `news` after a commit, on the process that made it. A listener must neither throw nor take long. */
export class News extends EventEmitter<{ news: [NewsItem] }> {
  constructor(games: Games) {
    super();
    games.on('commit', (addition) => {
      const item = newsIn(addition);
      if (item) this.emit('news', item);
    });
  }
}
