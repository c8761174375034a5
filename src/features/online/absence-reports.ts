import { absenceOf } from '../../online/absence.js';
import { sentences, type Line } from '../../state/sentences.js';
import type { OnlinePlayer } from './online-player.js';
import { absenceWords, opponentWords } from './words.js';

/** What was done in one game without the player, since they last closed such a report. */
export interface AbsenceReport {
  readonly game: string;
  readonly line: Line;
  /** The number of the latest skip or release in it, or 0. */
  readonly latestRequest: number;
  close(): void;
}

/** The open game's report, or else that of one other game in which somebody has skipped or released the player. */
export function absenceReport({ seats, list }: OnlinePlayer, openGame?: string): AbsenceReport | undefined {
  const reports = seats.all.flatMap((seat): AbsenceReport[] => {
    const { game } = seat;
    const connection = list.followed.get(game)?.connection;
    if (!connection) return [];
    const { log, events } = connection;
    const absence = absenceOf(events, seat.seat, seat.told);
    const isOpen = game === openGame;
    // Somebody who has left by choice needs no reminder at each turn.
    if (!absence.requests.length && !(isOpen && absence.boxes.length)) return [];
    const line: Line = (t) =>
      isOpen
        ? sentences(absenceWords(t, log, absence), t.text('online:marks'))
        : `${opponentWords(t, seat)}: ${absenceWords(t, log, absence)}`;
    const told = log.length;
    const close = (): void => seats.change(game, { told, untold: undefined });
    return [{ game, line, latestRequest: absence.requests.at(-1)?.n ?? 0, close }];
  });
  return reports.find(({ game }) => game === openGame) ?? reports[0];
}
