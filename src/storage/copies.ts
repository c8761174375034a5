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
  const points = new Set(pointsOf(game.engine.moves));
  const removed = pointsOf(earlierMoves).filter((point) => !points.has(point));
  if (!removed.length) return game;
  const { times = 0, points: earlier = [] } = game.takenBack ?? {};
  return {
    ...game,
    takenBack: { times: times + 1, points: [...new Set([...earlier, ...removed])].slice(-MAX_TAKEN_BACK) },
  };
}

/** Whether this copy has been taken back from a point, at a time that the other copy knows nothing of. */
const hasTakenBack = ({ takenBack }: Game, point: string, other: Game): boolean =>
  !!takenBack && takenBack.times > (other.takenBack?.times ?? 0) && takenBack.points.includes(point);

/** Whether one copy has been wherever the other now stands, so that the other has nothing to lose. */
export function includes(later: Game, earlier: Game): boolean {
  if (later.id !== earlier.id || later.engine.seed !== earlier.engine.seed) return false;
  const laterPoints = pointsOf(later.engine.moves);
  const earlierEnd = pointsOf(earlier.engine.moves).at(-1)!;
  // After an undo, the copy with fewer moves is the later one.
  if (hasTakenBack(earlier, laterPoints.at(-1)!, later)) return false;
  return laterPoints.includes(earlierEnd) || hasTakenBack(later, earlierEnd, earlier);
}
