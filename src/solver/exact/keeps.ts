import { packRuns, type Step } from './steps.js';

/** The steps between sets of up to five dice. They are the same under any rules. */
export interface DiceSteps {
  /** For each keep in turn, the six with one die more. It becomes their mean. */
  readonly means: Int32Array;
  /** Runs in which each keep becomes the best of itself and those with one die fewer. */
  readonly keepChoices: Int32Array;
  /** The same for each roll. */
  readonly rollChoices: Int32Array;
  /** In how many of 7776 ways each roll falls. */
  readonly ways: number[];
}

/** Every set of up to five dice. */
export interface Keeps {
  /** Ascending faces by row. The 252 rolls come first, the five alike first of all, and the empty keep is last. */
  readonly faces: number[][];
  /** Rows by the sum of their faces' `FACE_CODES`. */
  readonly rows: Uint16Array;
}

export const ROLLS = 252;

/** By face. No face shows more than five times, so their sum names a set of dice. */
export const FACE_CODES = [0, 1, 6, 36, 216, 1296, 7776];

export function listKeeps(): [Keeps, DiceSteps] {
  const found = [{ faces: [] as number[], code: 0, kinds: [] as number[], ways: 1, alike: 0 }];
  for (const { faces, code, kinds, ways, alike } of found) {
    const last = faces.at(-1);
    for (let face = last ?? 1; face <= 6 && faces.length < 5; face++) {
      const run = face === last ? alike + 1 : 1;
      found.push({
        faces: [...faces, face],
        code: code + FACE_CODES[face],
        kinds: run > 1 ? kinds : [...kinds, face],
        ways: (ways * (faces.length + 1)) / run,
        alike: run,
      });
    }
  }
  found.sort((a, b) => b.faces.length - a.faces.length || a.kinds.length - b.kinds.length);

  const rows = new Uint16Array(6 ** 6);
  found.forEach(({ code }, row) => (rows[code] = row));
  const choices = found.map(({ code, kinds }, row): Step => [
    row,
    row,
    ...kinds.map((face) => rows[code - FACE_CODES[face]]),
  ]);
  return [
    { faces: found.map(({ faces }) => faces), rows },
    {
      means: new Int32Array(
        found.slice(ROLLS).flatMap(({ code }) => FACE_CODES.slice(1).map((more) => rows[code + more])),
      ),
      keepChoices: packRuns(choices.slice(ROLLS, -1).sort(([a], [b]) => found[a].faces.length - found[b].faces.length)),
      rollChoices: packRuns(choices.slice(0, ROLLS)),
      ways: found.map(({ ways }) => ways),
    },
  ];
}
