import type { Rules } from '../rules/types.js';
import { moveName } from './evaluator.js';
import type { Decision, RankedMove } from './types.js';
import { rankToWin } from './win/rank.js';
import type { Standing } from './win/seats.js';

/**
 * The ranked move with this name, and the one that it is measured against: the best of those that are no less likely
 * to win.
 */
export function judge(
  rules: Rules,
  standing: Standing,
  moves: RankedMove[],
  name: string,
): Pick<Decision, 'move' | 'best'> {
  const named = (moves: RankedMove[], wanted: string): RankedMove => moves.find((move) => moveName(move) === wanted)!;
  const byPoints = { move: named(moves, name), best: moves[0] };
  if (byPoints.move.expected === byPoints.best.expected) return byPoints;

  const toWin = rankToWin(rules, standing, moves);
  const move = named(toWin, name);
  if (move.chance === undefined || named(toWin, moveName(moves[0])).chance! >= move.chance) return byPoints;
  const asLikely = toWin.filter(({ chance }) => chance! >= move.chance!);
  return { move, best: asLikely.reduce((best, other) => (other.expected > best.expected ? other : best)) };
}
