// A log of moves as a short text, such as `r13456 h0 k12345 s4`, which takes a fifth of the room of its JSON.
import type { Move } from '../engine/types.js';
import type { Rules } from '../rules/types.js';

/** So that each face or index is one character. */
const RADIX = 36;

const digits = (numbers: readonly number[]): string => numbers.map((number) => number.toString(RADIX)).join('');

/**
 * Each move is a letter and its numbers: `r` rolls, `k` rolls and keeps the holds, `e` enters, `h` holds, and `s` writes
 * the box with that index in the rules.
 */
export function packMoves({ categories }: Rules, moves: readonly Move[]): string {
  const pack = (move: Move): string => {
    switch (move.type) {
      case 'roll':
        return (move.keepHolds ? 'k' : 'r') + digits(move.faces);
      case 'enter':
        return `e${digits(move.faces)}`;
      case 'hold':
        return `h${digits(move.held)}`;
      case 'score':
        return `s${categories.findIndex(({ id }) => id === move.category)}`;
    }
  };
  return moves.map(pack).join(' ');
}

/** The moves are not checked: replaying them does that. */
export function unpackMoves({ categories }: Rules, text: string): Move[] {
  return text.split(' ').map((word): Move => {
    const [letter, ...rest] = word;
    const numbers = rest.map((digit) => parseInt(digit, RADIX));
    if (letter === 's') return { type: 'score', category: categories[Number(word.slice(1))]?.id };
    if (letter === 'h') return { type: 'hold', held: numbers };
    if (letter === 'e') return { type: 'enter', faces: numbers };
    return { type: 'roll', faces: numbers, keepHolds: letter === 'k' };
  });
}
