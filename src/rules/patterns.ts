import { sum } from './data.js';
import type { Category, Pattern } from './types.js';

// A solve asks thousands of these questions before any code is warm, so they are plain loops that make no arrays.

export function countFace(faces: readonly unknown[], face: number): number {
  let count = 0;
  for (let index = 0; index < faces.length; index++) if (faces[index] === face) count++;
  return count;
}

export const allAlike = (faces: readonly unknown[]): boolean => faces.every((face) => face === faces[0]);

/** The sum of the highest faces in a row. */
function runSum(faces: readonly number[], length: number, from?: number): number {
  const [highest, lowest] = from ? [from + length - 1, from] : [Math.max(...faces), 1];
  for (let face = highest, found = 0; face >= lowest; face--) {
    found = faces.includes(face) ? found + 1 : 0;
    if (found === length) return (length * (2 * face + length - 1)) / 2;
  }
  return 0;
}

/** The sum of the highest groups of dice alike. */
function groupsSum(faces: readonly number[], sizes: readonly number[]): number {
  let total = 0;
  let usedFaces = 0;
  // The largest group has the fewest faces to choose from and gains most from a high one, so it chooses first.
  for (const size of sizes.length > 1 ? [...sizes].sort((a, b) => b - a) : sizes) {
    let face = Math.max(...faces);
    while (face && (usedFaces & (1 << face) || countFace(faces, face) < size)) face--;
    if (!face) return 0;
    usedFaces |= 1 << face;
    total += size * face;
  }
  return total;
}

/** The sum of the highest dice that fit the pattern, or 0 if none do. */
function matchedSum(pattern: Pattern, faces: readonly number[]): number {
  switch (pattern.type) {
    case 'any':
      return sum(faces);
    case 'all-alike':
      return allAlike(faces) ? sum(faces) : 0;
    case 'face':
      return pattern.face * countFace(faces, pattern.face);
    case 'run':
      return runSum(faces, pattern.length, pattern.from);
    case 'groups':
      return groupsSum(faces, pattern.sizes);
  }
}

/** What the faces score in a box, multiplied by its column. A `joker` fits any wild box with all its dice. */
export function points(category: Category, faces: readonly number[], joker = false): number {
  const { pattern, score, wild, multiplier = 1 } = category;
  const matched = joker && wild ? sum(faces) : matchedSum(pattern, faces);
  if (!matched || score === 'matched') return matched * multiplier;
  return (score === 'all' ? sum(faces) : score) * multiplier;
}
