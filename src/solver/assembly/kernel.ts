// The SIMD kernel, in AssemblyScript. ../plan.ts has the terms, and ../simd.ts lays out the memory.
// `T` is f32, or f64 for rules with very high scores.
import { endOf, maxima, means, ROW, VECTOR, weigh } from './steps';

const ROLLS: usize = 252;
const EMPTY_KEEP: usize = 461;

class Cells {
  /** A vector of the cells that the indexes name. */
  @inline static gather<T>(cells: usize, indexes: usize): v128 {
    let vector = v128.load_splat<T>(cells + load<u32>(indexes) * sizeof<T>());
    vector = v128.load_lane<T>(cells + load<u32>(indexes, 4) * sizeof<T>(), vector, 1);
    if (sizeof<T>() == 4) {
      vector = v128.load_lane<f32>(cells + load<u32>(indexes, 8) * 4, vector, 2);
      vector = v128.load_lane<f32>(cells + load<u32>(indexes, 12) * 4, vector, 3);
    }
    return vector;
  }
}

/** Gives each outcome's row its points plus what is still to come after it. */
function loadOutcomes<T>(list: usize, links: usize, plain: usize, table: usize, stride: usize, first: usize): void {
  let row = ROLLS * ROW;
  for (let at = list + 4, end = endOf(list); at < end; at += 8, row += ROW) {
    const box = load<u32>(at) / ROW;
    const cells = table + (plain | box) * stride;
    const points = v128.splat<T>(box & plain ? -Infinity : <T>(<i32>(load<u32>(at, 4) / ROW)));
    if (box) {
      const next = cells + first * sizeof<T>();
      v128.store(row, v128.add<T>(points, v128.load(next)));
      v128.store(row, v128.add<T>(points, v128.load(next, 16)), 16);
      v128.store(row, v128.add<T>(points, v128.load(next, 32)), 32);
      v128.store(row, v128.add<T>(points, v128.load(next, 48)), 48);
    } else {
      const step = (4 * VECTOR) / sizeof<T>();
      v128.store(row, v128.add<T>(points, Cells.gather<T>(cells, links)));
      v128.store(row, v128.add<T>(points, Cells.gather<T>(cells, links + step)), 16);
      v128.store(row, v128.add<T>(points, Cells.gather<T>(cells, links + 2 * step)), 32);
      v128.store(row, v128.add<T>(points, Cells.gather<T>(cells, links + 3 * step)), 48);
      links += 4 * step;
    }
  }
}

function turn<T>(plain: usize, first: usize, states: usize, rolls: i32, cards: usize, list: usize, table: usize): void {
  const scoring = endOf(list);
  const meanSteps = endOf(scoring);
  const keepChoices = endOf(meanSteps);
  const rollChoices = endOf(keepChoices);
  const stride = states * sizeof<T>();
  const result = table + plain * stride + first * sizeof<T>();
  const extras = cards + 6 * ROW;

  loadOutcomes<T>(list, extras + ROW, plain, table, stride, first);
  maxima<T>(scoring);
  for (let row: usize = 0; row < 6 * ROW; row += VECTOR, cards += (4 * VECTOR) / sizeof<T>()) {
    v128.store(row, v128.add<T>(Cells.gather<T>(0, cards), v128.load(extras + (row % ROW))));
  }
  means<T>(meanSteps);
  while (--rolls) {
    maxima<T>(keepChoices);
    // Before the first roll nothing is kept, so of all the means only one is needed.
    if (rolls == 1 && sizeof<T>() == 4) return weigh(rollChoices, endOf(rollChoices) + 4, result);
    maxima<T>(rollChoices);
    means<T>(meanSteps);
  }
  memory.copy(result, EMPTY_KEEP * ROW, ROW);
}

/** One turn for a row of states. V8 doesn't optimise a call that is still running, so calls are kept this short. */
export function solveTurn(
  wide: bool,
  plain: usize,
  first: usize,
  states: usize,
  rolls: i32,
  cards: usize,
  lists: usize,
  table: usize,
): void {
  if (wide) turn<f64>(plain, first, states, rolls, cards, lists, table);
  else turn<f32>(plain, first, states, rolls, cards, lists, table);
}
