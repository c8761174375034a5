// Where a game stands, as a row of the list needs it.
import type { GameLog } from '../../online/game-log.js';
import type { GameSummary } from '../../online/player-protocol.js';
import type { StoredSeat } from '../../storage/online-seats.js';

/** The seats that a screen lists: those in the lobby or, from the start on, the players in turn order. */
export const shownSeats = (log: GameLog): readonly number[] => (log.engine ? log.playingSeats : log.presentSeats);

/** What the server's list would say of this log. A guest has no such list, and an open game is ahead of it. */
export function summaryOf(log: GameLog): GameSummary {
  const { seatInTurn, timer } = log;
  const state = log.engine?.state;
  const isPlaying = seatInTurn !== undefined;
  return {
    status: isPlaying ? 'playing' : state ? 'over' : 'lobby',
    rules: log.rules!.id,
    pace: log.pace,
    seats: shownSeats(log).map((seat, player) => {
      const { name, away, skips } = log.seats[seat];
      return { seat, name, total: state?.cards[player].total ?? 0, away, skips };
    }),
    seatInTurn,
    round: isPlaying ? state!.round : undefined,
    rounds: log.rules!.categories.length,
    since: isPlaying ? timer.turnBeganAt : timer.latest,
    length: log.length,
  };
}

/** The part of a stored seat that follows from a summary. */
export const withSummary = (seat: number, summary: GameSummary): Pick<StoredSeat, 'summary' | 'names' | 'time'> => ({
  summary,
  names: summary.seats.filter((other) => other.seat !== seat).map(({ name }) => name),
  time: summary.since,
});

export const ownPlace = ({ seat, summary }: StoredSeat): GameSummary['seats'][number] | undefined =>
  summary?.seats.find((other) => other.seat === seat);

export const hasEnded = ({ summary, finished }: StoredSeat): boolean =>
  summary ? summary.status === 'over' || summary.status === 'expired' : !!finished;

export const isOwnTurn = (seat: StoredSeat): boolean =>
  seat.summary?.status === 'playing' && seat.summary.seatInTurn === seat.seat && !ownPlace(seat)?.away;
