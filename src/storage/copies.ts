// One game can have copies on several devices. These functions tell which copy has come further.
import type { Move } from '../engine/types.js';
import { hashOf } from './checks.js';
import type { Game } from './game.js';

/** How many of the points that a game has been taken back from it remembers. */
const MAX_TAKEN_BACK = 200;

/** Holds are left out, since a later one replaces an earlier one in the log. */
export const progressOf = (moves: readonly Move[]): Move[] => moves.filter(({ type }) => type !== 'hold');

/** A hash for each point that a log has passed through, from its start to its end. */
function pointsOf(moves: readonly Move[]): string[] {
  const points = [''];
  for (const move of progressOf(moves)) points.push(hashOf(points.at(-1) + JSON.stringify(move)));
  return points;
}

/** Notes the points that an undo or a correction has removed, so that a copy from one of them is known to be older. */
export function noteTakenBack(game: Game, earlierMoves: readonly Move[]): Game {
  const points = new Set(pointsOf(game.engine.toJSON().moves));
  const takenBack = [...new Set([...(game.takenBack ?? []), ...pointsOf(earlierMoves)])].filter(
    (point) => !points.has(point),
  );
  return { ...game, takenBack: takenBack.slice(-MAX_TAKEN_BACK) };
}

/** Whether one copy has been wherever the other now stands, so that the other has nothing to lose. */
export function includes(later: Game, earlier: Game): boolean {
  const [laterSave, earlierSave] = [later.engine.toJSON(), earlier.engine.toJSON()];
  if (later.id !== earlier.id || laterSave.seed !== earlierSave.seed) return false;
  const laterPoints = pointsOf(laterSave.moves);
  const earlierEnd = pointsOf(earlierSave.moves).at(-1)!;
  // After an undo, the copy with fewer moves is the later one.
  if (earlier.takenBack?.includes(laterPoints.at(-1)!)) return false;
  return laterPoints.includes(earlierEnd) || !!later.takenBack?.includes(earlierEnd);
}
