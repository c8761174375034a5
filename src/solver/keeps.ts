/** Every set of up to five dice, and the steps between them. They are the same under any rules. */
export interface Keeps {
  /** Ascending faces by row. The 252 rolls come first, the five alike first of all, and the empty keep is last. */
  readonly faces: number[][];
  /** Rows by the sum of their faces' `FACE_CODES`. */
  readonly rows: Uint16Array;
  /** Steps that make each keep the mean of the six with one die more. */
  readonly means: number[];
  /** Steps that make each keep, then each roll, the best of itself and those with one die fewer. */
  readonly choices: number[];
  /** In how many of 7776 ways each roll falls. */
  readonly ways: number[];
}

export const ROLLS = 252;

/** By face. No face shows more than five times, so their sum names a set of dice. */
export const FACE_CODES = [0, 1, 6, 36, 216, 1296, 7776];

export function listKeeps(): Keeps {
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
  // Steps of one length run back to back, which the processor predicts well.
  found.sort((a, b) => b.faces.length - a.faces.length || a.kinds.length - b.kinds.length);

  const rows = new Uint16Array(6 ** 6);
  found.forEach(({ code }, row) => (rows[code] = row));
  const means = found.slice(ROLLS).flatMap(({ code }) => FACE_CODES.map((more) => rows[code + more]));
  const choices = found
    .slice(0, -1)
    .reverse()
    .flatMap(({ code, kinds }) => [
      rows[code],
      kinds.length + 1,
      rows[code],
      ...kinds.map((face) => rows[code - FACE_CODES[face]]),
    ]);
  return { faces: found.map(({ faces }) => faces), rows, means, choices, ways: found.map(({ ways }) => ways) };
}
