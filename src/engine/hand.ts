import { list, sum, times, wholeNumber } from '../rules/data.js';
import { countFace, points } from '../rules/patterns.js';
import { findCategory, MAX_DICE, resolveRules } from '../rules/resolve.js';
import type { RulesInput } from '../rules/types.js';
import { checkFaces, checkIndex, Die, rolled } from './die.js';

/** Dice that are rolled together, and what they score. Immutable. */
export class Hand {
  /** How many sides each die has. */
  readonly sides: number;

  /** Each die's face, or `null` until it is rolled. */
  readonly faces: readonly (number | null)[];

  /** Takes how many dice (1 to 10), or their faces. */
  constructor(dice: number | readonly (number | null)[] = 5, sides: number = 6) {
    const given = Array.isArray(dice) ? dice : undefined;
    const count = wholeNumber('bad-rules', 'dice', given?.length ?? dice, 1, MAX_DICE);
    this.sides = sides;
    this.faces = Object.freeze(times(count, (index) => new Die(sides, given?.[index]).value));
    Object.freeze(this);
  }

  /** A hand that shows these faces. */
  static of(faces: readonly number[], sides: number = 6): Hand {
    return new Hand(checkFaces(faces, sides, 1, MAX_DICE), sides);
  }

  /** A new hand, with the dice at these indexes rolled: all of them by default. */
  roll(indexes: readonly number[] = [...this.faces.keys()]): Hand {
    const faces = [...this.faces];
    for (const index of list('bad-die', 'The indexes', indexes, 0, MAX_DICE)) {
      faces[checkIndex(index, faces.length)] = new Die(this.sides).roll().value;
    }
    return new Hand(faces, this.sides);
  }

  /** How many dice show this face. */
  count(face: number): number {
    return countFace(this.faces, face);
  }

  /** The sum of all the dice, or of those that show this face. */
  sum(face?: number): number {
    return face === undefined ? sum(this.faces.map(Number)) : face * this.count(face);
  }

  /** What the dice score in a box, with no joker. */
  score(category: string, rules?: RulesInput): number {
    const faces = rolled(this.faces);
    return points(findCategory(resolveRules(rules), category), faces);
  }

  /** An aligned text table: how many of each face, and every category's points. */
  report(rules?: RulesInput): string {
    const resolved = resolveRules(rules);
    const rows: (string | number)[][] = [
      ['Face', 'Count'],
      ...times(this.sides, (index) => [index + 1, this.count(index + 1)]),
      [],
      ['Category', 'Points'],
      ...resolved.categories.map(({ id, label, multiplier }) => [
        multiplier ? `${label} ×${multiplier}` : label,
        this.score(id, resolved),
      ]),
    ];
    const width = Math.max(...rows.map(([name]) => `${name}`.length));
    return rows.map(([name, value]) => (name ? `${name}`.padEnd(width) + `${value}`.padStart(8) : '')).join('\n');
  }

  /** The faces with spaces between, and `-` for a die not yet rolled. */
  toString(): string {
    return this.faces.map((face) => face ?? '-').join(' ');
  }
}
