import { times } from '../rules/data.js';
import type { Rules } from '../rules/types.js';
import { atOnce, type Task } from './in-slices.js';

/** Every set of up to all the dice. Each has a row: the whole rolls come first, and the empty keep is last. */
export interface Keeps {
  /** How many of the rows are whole rolls. */
  readonly rollCount: number;
  /** By row: the faces, ascending. */
  readonly faces: number[][];
  /** By row, and then by face from 0: the row with one die more. A whole roll has none. */
  readonly more: number[][];
  /** By row: the rows with one die fewer. */
  readonly fewer: number[][];
}

/** How many different sets so many dice can show. */
export function countRolls(dice: number, sides: number): number {
  let count = 1;
  for (let die = 1; die <= dice; die++) count = (count * (sides - 1 + die)) / die;
  return count;
}

const listed = new WeakMap<Rules, Keeps>();

/** Lists the keeps of these rules' dice in short steps, since many dice have thousands. Later calls share the list. */
export function* listKeeps(rules: Rules): Task<Keeps> {
  if (listed.has(rules)) return listed.get(rules)!;
  const { dice, sides } = rules;
  const sets: number[][] = [[]];
  for (const set of sets) {
    for (let face = set.at(-1) ?? 1; face <= sides && set.length < dice; face++) sets.push([...set, face]);
  }
  const faces = sets.reverse();
  const rows = new Map(faces.map((set, row) => [set.join(), row]));
  const more = times(faces.length, (): number[] => []);
  const fewer = times(faces.length, (): number[] => []);
  for (const [row, set] of faces.entries()) {
    set.forEach((face, index) => {
      if (face === set[index - 1]) return;
      const smaller = rows.get(set.filter((_, other) => other !== index).join())!;
      fewer[row].push(smaller);
      more[smaller][face - 1] = row;
    });
    yield;
  }
  const keeps = { rollCount: countRolls(dice, sides), faces, more, fewer };
  listed.set(rules, keeps);
  return keeps;
}

/** The keeps of these rules' dice, at once. */
export const keepsFor = (rules: Rules): Keeps => atOnce(listKeeps(rules));

/** The row of these faces, in any order. It is `undefined` for faces that the dice can't show. */
export const rowOf = ({ more }: Keeps, faces: readonly number[]): number =>
  faces.reduce((row, face) => more[row]?.[face - 1], more.length - 1);

/** Gives the rows of the keeps within a roll, largest first. It remembers its answers. */
export function keepFinder({ fewer }: Keeps): (roll: number) => number[] {
  const known: number[][] = [];
  return (roll) => {
    if (known[roll]) return known[roll];
    const found = new Set(fewer[roll]);
    for (const row of found) for (const smaller of fewer[row]) found.add(smaller);
    return (known[roll] = [...found]);
  };
}
