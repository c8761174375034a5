// The SIMD kernel, in AssemblyScript. ../plan.ts has the terms, and ../kernel-simd.ts lays out the memory.
// A row holds 16 lanes of 32 bits or, for rules with very high scores, 8 `wide` ones.
import { EMPTY_KEEP, endOf, maxima, means, ROLLS, ROW, VECTOR, weigh } from './steps';

class Cells {
  /** The four 32-bit cells that the indexes name. */
  @inline static four(cells: usize, indexes: usize): v128 {
    let vector = v128.load32_splat(cells + load<u32>(indexes) * 4);
    vector = v128.load32_lane(cells + load<u32>(indexes, 4) * 4, vector, 1);
    vector = v128.load32_lane(cells + load<u32>(indexes, 8) * 4, vector, 2);
    return v128.load32_lane(cells + load<u32>(indexes, 12) * 4, vector, 3);
  }
}

/** Fills a row with the cells that the indexes name, plus the points. Gives the address after the indexes. */
function gather(wide: bool, row: usize, cells: usize, indexes: usize, points: v128): usize {
  if (wide) {
    for (const end = row + ROW; row < end; row += VECTOR, indexes += 8) {
      let vector = v128.load64_splat(cells + load<u32>(indexes) * 8);
      vector = v128.load64_lane(cells + load<u32>(indexes, 4) * 8, vector, 1);
      v128.store(row, f64x2.add(vector, points));
    }
    return indexes;
  }
  v128.store(row, f32x4.add(points, Cells.four(cells, indexes)));
  v128.store(row, f32x4.add(points, Cells.four(cells, indexes + 16)), 16);
  v128.store(row, f32x4.add(points, Cells.four(cells, indexes + 32)), 32);
  v128.store(row, f32x4.add(points, Cells.four(cells, indexes + 48)), 48);
  return indexes + ROW;
}

/** Fills a row with the sum of another and the points. */
function raise(wide: bool, row: usize, source: usize, points: v128): void {
  if (wide) {
    for (let part: usize = 0; part < ROW; part += VECTOR) {
      v128.store(row + part, f64x2.add(points, v128.load(source + part)));
    }
  } else {
    v128.store(row, f32x4.add(points, v128.load(source)));
    v128.store(row, f32x4.add(points, v128.load(source, 16)), 16);
    v128.store(row, f32x4.add(points, v128.load(source, 32)), 32);
    v128.store(row, f32x4.add(points, v128.load(source, 48)), 48);
  }
}

/**
 * One turn for a row of states. V8 doesn't optimise a call that is still running, so calls are kept this short.
 * `first` and `stride` are in bytes: the row's place within the table's line for `plain`, and the length of a line.
 */
export function solveTurn(
  wide: bool,
  plain: usize,
  first: usize,
  stride: usize,
  rolls: i32,
  extras: usize,
  outcomes: usize,
  table: usize,
): void {
  const scoring = endOf(outcomes);
  const meanSources = endOf(scoring);
  const keepChoices = endOf(meanSources);
  const rollChoices = endOf(keepChoices);
  const ways = endOf(rollChoices);
  const result = table + plain * stride + first;

  // Each outcome is worth its points and what is still to come after it.
  let indexes = extras + ROW;
  for (let at = outcomes + 4, row = ROLLS * ROW; at < scoring; at += 8, row += ROW) {
    const box = load<u32>(at) / ROW;
    const line = table + (plain | box) * stride;
    const gained = box & plain ? <f32>-Infinity : <f32>(<i32>(load<u32>(at, 4) / ROW));
    const points = wide ? f64x2.splat(gained) : f32x4.splat(gained);
    if (box) raise(wide, row, line + first, points);
    else indexes = gather(wide, row, line, indexes, points);
  }
  maxima(wide, scoring);

  // The five alike: each lane's card has its own row for them, and its own bonus.
  for (let row: usize = 0; row < 6 * ROW; row += VECTOR) {
    if (row % ROW == 0) indexes = gather(wide, row, 0, indexes, f32x4.splat(0));
    const extra = v128.load(extras + (row % ROW));
    v128.store(row, wide ? f64x2.add(v128.load(row), extra) : f32x4.add(v128.load(row), extra));
  }

  means(wide, meanSources);
  while (--rolls) {
    maxima(wide, keepChoices);
    // Before the first roll nothing is kept, so of all the means only one is needed.
    if (rolls == 1 && !wide) return weigh(rollChoices, ways, result);
    maxima(wide, rollChoices);
    means(wide, meanSources);
  }
  memory.copy(result, EMPTY_KEEP * ROW, ROW);
}
