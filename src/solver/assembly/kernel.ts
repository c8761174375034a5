// The SIMD kernel, in AssemblyScript. ../plan.ts has the terms, and ../simd.ts lays out the memory.
// A row is four vectors, and lies at its number times ROW, so that a whole turn stays in the L1 cache.

const ROW: usize = 64;
const ROLLS: usize = 252;
const EMPTY_KEEP: usize = 461 * ROW;

@inline function word(at: usize): usize {
  return load<u32>(at);
}

/** The end of the list that starts here. Its first word is its length, scaled like the rest. */
@inline function endOf(list: usize): usize {
  return list + 4 + word(list) / (ROW / 4);
}

/** A vector of the cells that the indexes name. */
@inline function gather<T>(cells: usize, indexes: usize): v128 {
  let vector = v128.load_splat<T>(cells + word(indexes) * sizeof<T>());
  vector = v128.load_lane<T>(cells + load<u32>(indexes, 4) * sizeof<T>(), vector, 1);
  if (sizeof<T>() == 4) {
    vector = v128.load_lane<f32>(cells + load<u32>(indexes, 8) * 4, vector, 2);
    vector = v128.load_lane<f32>(cells + load<u32>(indexes, 12) * 4, vector, 3);
  }
  return vector;
}

function maxima<T>(at: usize, end: usize): void {
  while (at < end) {
    const row = word(at);
    const stop = at + 8 + load<u32>(at, 4) / (ROW / 4);
    let source = load<u32>(at, 8);
    let a = v128.load(source), b = v128.load(source, 16), c = v128.load(source, 32), d = v128.load(source, 48);
    at += 12;
    do {
      source = word(at);
      a = v128.pmax<T>(a, v128.load(source));
      b = v128.pmax<T>(b, v128.load(source, 16));
      c = v128.pmax<T>(c, v128.load(source, 32));
      d = v128.pmax<T>(d, v128.load(source, 48));
      at += 4;
    } while (at < stop);
    v128.store(row, a);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
  }
}

function means<T>(at: usize, end: usize): void {
  const six = v128.splat<T>(6);
  while (at < end) {
    const row = word(at);
    const stop = at + 28;
    let source = load<u32>(at, 4);
    let a = v128.load(source), b = v128.load(source, 16), c = v128.load(source, 32), d = v128.load(source, 48);
    at += 8;
    do {
      source = word(at);
      a = v128.add<T>(a, v128.load(source));
      b = v128.add<T>(b, v128.load(source, 16));
      c = v128.add<T>(c, v128.load(source, 32));
      d = v128.add<T>(d, v128.load(source, 48));
      at += 4;
    } while (at < stop);
    v128.store(row, v128.div<T>(a, six));
    v128.store(row, v128.div<T>(b, six), 16);
    v128.store(row, v128.div<T>(c, six), 32);
    v128.store(row, v128.div<T>(d, six), 48);
  }
}

function turn<T>(plain: usize, first: usize, states: usize, rolls: i32, cards: usize, outcomes: usize, table: usize): void {
  const scoring = endOf(outcomes);
  const meanSteps = endOf(scoring);
  const choices = endOf(meanSteps);
  const ways = endOf(choices);
  const stride = states * sizeof<T>();
  const linkStep: usize = 64 / sizeof<T>();
  let links = cards + 7 * ROW;
  let row = ROLLS * ROW;
  for (let at = outcomes + 4; at < scoring; at += 8) {
    const box = word(at) / ROW;
    const cells = table + (plain | box) * stride;
    const points = v128.splat<T>(box & plain ? -Infinity : <T>(load<u32>(at, 4) / ROW));
    const next = cells + first * sizeof<T>();
    for (let part: usize = 0; part < ROW; part += 16, links += linkStep, row += 16) {
      v128.store(row, v128.add<T>(points, box ? v128.load(next + part) : gather<T>(cells, links)));
    }
  }
  maxima<T>(scoring + 4, meanSteps);
  for (row = 0, links = cards; row < 6 * ROW; row += 16, links += linkStep) {
    v128.store(row, v128.add<T>(gather<T>(0, links), v128.load(cards + 6 * ROW + (row % ROW))));
  }
  means<T>(meanSteps + 4, choices);
  while (--rolls) {
    maxima<T>(choices + 4, ways);
    means<T>(meanSteps + 4, choices);
  }
  memory.copy(table + plain * stride + first * sizeof<T>(), EMPTY_KEEP, ROW);
}

export function narrow(plain: usize, first: usize, states: usize, rolls: i32, cards: usize, lists: usize, table: usize): void {
  turn<f32>(plain, first, states, rolls, cards, lists, table);
}

export function wide(plain: usize, first: usize, states: usize, rolls: i32, cards: usize, lists: usize, table: usize): void {
  turn<f64>(plain, first, states, rolls, cards, lists, table);
}
