// The picture of what a box needs: a row of small dice that would fit it.
import type { Pattern, Rules } from '../../rules/types.js';
import { PIPS } from '../shared/pips.js';

/** Faces that fit a pattern. A die that may show anything is 0, and is drawn blank. */
function exampleOf(pattern: Pattern, { dice, sides }: Rules): number[] {
  if (pattern.type === 'face') return [pattern.face];
  if (pattern.type === 'any') return Array<number>(dice).fill(0);
  if (pattern.type === 'run') return Array.from({ length: pattern.length }, (_, step) => (pattern.from ?? 1) + step);
  // From 3 up, since threes and fours are told apart at the smallest size.
  const sizes = pattern.type === 'groups' ? pattern.sizes : [dice];
  return sizes.flatMap((size, group) => Array<number>(size).fill(((group + 2) % sides) + 1));
}

/** A die is 10 units wide, and the next one starts at 11. */
const PITCH = 11;

/** A die's outline, and its pips as holes in it. Above 9 they fill a finer grid. */
function drawDie(face: number, place: number): string {
  const left = place * PITCH;
  const across = Math.max(3, Math.ceil(Math.sqrt(face)));
  const step = 7.2 / across;
  const radius = step * 0.4;
  const pips = [...(PIPS[face] ?? Array(face).keys())].map((cell) => {
    const x = left + 1.4 + step * ((+cell % across) + 0.5);
    const y = 1.4 + step * (Math.floor(+cell / across) + 0.5);
    return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
  });
  return `M${left + 2} 0h6q2 0 2 2v6q0 2-2 2h-6q-2 0-2-2v-6q0-2 2-2z${pips.join('')}`;
}

/** What an `<svg>` with one `<path>` needs to draw a pattern. */
export function pictureOf(pattern: Pattern, rules: Rules): { viewBox: string; path: string } {
  const faces = exampleOf(pattern, rules);
  return { viewBox: `0 0 ${faces.length * PITCH - 1} 10`, path: faces.map(drawDie).join('') };
}
