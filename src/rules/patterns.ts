import { sum, times } from './data.js';
import type { Category, Pattern } from './types.js';

export const countFace = (faces: readonly unknown[], face: number): number => faces.filter((f) => f === face).length;

export const allAlike = (faces: readonly unknown[]): boolean => faces.every((face) => face === faces[0]);

/** The sum of the highest dice that fit the pattern, or 0 if none do. */
function matchedSum(pattern: Pattern, faces: readonly number[]): number {
  const highestFirst = [...new Set(faces)].sort((a, b) => b - a);
  switch (pattern.type) {
    case 'any':
      return sum(faces);
    case 'all-alike':
      return allAlike(faces) ? sum(faces) : 0;
    case 'face':
      return pattern.face * countFace(faces, pattern.face);
    case 'run': {
      const starts = pattern.from ? [pattern.from] : highestFirst;
      const runs = starts.map((start) => times(pattern.length, (step) => start + step));
      return sum(runs.find((run) => run.every((face) => faces.includes(face))) ?? []);
    }
    case 'groups': {
      // The largest group has the fewest faces to choose from and gains most from a high one, so it chooses first.
      let total = 0;
      for (const size of [...pattern.sizes].sort((a, b) => b - a)) {
        const index = highestFirst.findIndex((face) => countFace(faces, face) >= size);
        if (index < 0) return 0;
        total += size * highestFirst.splice(index, 1)[0];
      }
      return total;
    }
  }
}

/** What the faces score in a box, multiplied by its column. A `joker` fits any wild box with all its dice. */
export function points(category: Category, faces: readonly number[], joker = false): number {
  const { pattern, score, wild, multiplier = 1 } = category;
  const matched = joker && wild ? sum(faces) : matchedSum(pattern, faces);
  if (!matched || score === 'matched') return matched * multiplier;
  return (score === 'all' ? sum(faces) : score) * multiplier;
}
