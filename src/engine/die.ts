import { list, wholeNumber } from '../rules/data.js';
import { fail } from '../rules/error.js';
import { MAX_SIDES } from '../rules/resolve.js';

/** Turns a fraction from 0 up to, but not including, 1 into a face. */
export const faceOf = (fraction: number, sides: number): number => Math.floor(fraction * sides) + 1;

const checkFace = (face: unknown, sides: number): number => wholeNumber('bad-die', 'A face', face, 1, sides);

export const checkFaces = (faces: unknown, sides: number, min: number, max: number = min): number[] =>
  list('bad-die', 'The faces', faces, min, max).map((face) => checkFace(face, sides));

export const checkIndex = (index: unknown, dice: number): number =>
  wholeNumber('bad-die', "A die's index", index, 0, dice - 1);

/** One die. Immutable. */
export class Die {
  /** How many sides it has: 2 to 20. */
  readonly sides: number;

  /** The face on top, or `null` until it is rolled. */
  readonly value: number | null;

  constructor(sides: number = 6, value: number | null = null) {
    this.sides = wholeNumber('bad-rules', 'sides', sides, 2, MAX_SIDES);
    this.value = value === null ? null : checkFace(value, sides);
    Object.freeze(this);
  }

  /** A new die that shows a random face. */
  roll(): Die {
    return new Die(this.sides, faceOf(Math.random(), this.sides));
  }
}

/** The faces of dice that have all been rolled. Throws `not-rolled`. */
export const rolled = (faces: readonly (number | null)[]): readonly number[] =>
  faces.includes(null) ? fail('not-rolled', 'The dice are not rolled yet. Roll first.') : (faces as number[]);
