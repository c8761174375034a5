// The loops that take nearly all of the time. A row lies at its number times ROW, and lists hold such addresses.

export const VECTOR: usize = 16;
export const ROW: usize = 4 * VECTOR;
export const ROLLS: usize = 252;
export const EMPTY_KEEP: usize = 461;

/** The end of the list that starts here. Its first word is its length, scaled by ROW like the rest. */
export function endOf(list: usize): usize {
  return list + 4 + load<u32>(list) / (ROW / 4);
}

/** Steps that each make a row the maximum of `count` sources, or the `mean` of six. */
class Run {
  @inline static join<T>(mean: bool, value: v128, at: usize): v128 {
    return mean ? v128.add<T>(value, v128.load(at)) : v128.pmax<T>(value, v128.load(at));
  }

  // prettier-ignore
  @inline static vector(
    mean: bool, count: u32, part: usize, a: usize, b: usize, c: usize, d: usize, e: usize, f: usize,
  ): v128 {
    let value = Run.join<f32>(mean, v128.load(a + part), b + part);
    if (count > 2) value = Run.join<f32>(mean, value, c + part);
    if (count > 3) value = Run.join<f32>(mean, value, d + part);
    if (count > 4) value = Run.join<f32>(mean, value, e + part);
    if (count > 5) value = Run.join<f32>(mean, value, f + part);
    // Multiplying by a 32-bit sixth would drift by 0.0004 over a game.
    return mean ? f32x4.div(value, f32x4.splat(6)) : value;
  }

  /** In 32 bits. With a constant `count` this is a loop with no branch inside. */
  @inline static narrow(mean: bool, count: u32, row: usize, at: usize, end: usize): void {
    do {
      const a = load<u32>(at);
      const b = load<u32>(at, 4);
      // A load may trap, so no compiler drops one whose value is unused.
      const c = count > 2 ? load<u32>(at, 8) : 0;
      const d = count > 3 ? load<u32>(at, 12) : 0;
      const e = count > 4 ? load<u32>(at, 16) : 0;
      const f = count > 5 ? load<u32>(at, 20) : 0;
      v128.store(row, Run.vector(mean, count, 0, a, b, c, d, e, f));
      v128.store(row, Run.vector(mean, count, 16, a, b, c, d, e, f), 16);
      v128.store(row, Run.vector(mean, count, 32, a, b, c, d, e, f), 32);
      v128.store(row, Run.vector(mean, count, 48, a, b, c, d, e, f), 48);
      row += ROW;
    } while ((at += 4 * count) < end);
  }
}

/** In 64 bits. Few rules need it, so it is small before it is fast. */
function wideRun(mean: bool, count: u32, row: usize, at: usize, end: usize): void {
  do {
    const part = row % ROW;
    let value = v128.load(load<u32>(at) + part);
    for (let source: u32 = 1; source < count; source++) {
      value = Run.join<f64>(mean, value, load<u32>(at + 4 * source) + part);
    }
    v128.store(row, mean ? f64x2.div(value, f64x2.splat(6)) : value);
    if ((row += VECTOR) % ROW == 0) at += 4 * count;
  } while (at < end);
}

// Written inside `maxima`, these would be folded back into one loop with a variable count.
function maxima2(row: usize, at: usize, end: usize): void {
  Run.narrow(false, 2, row, at, end);
}
function maxima3(row: usize, at: usize, end: usize): void {
  Run.narrow(false, 3, row, at, end);
}
function maxima4(row: usize, at: usize, end: usize): void {
  Run.narrow(false, 4, row, at, end);
}
function maxima5(row: usize, at: usize, end: usize): void {
  Run.narrow(false, 5, row, at, end);
}
function maxima6(row: usize, at: usize, end: usize): void {
  Run.narrow(false, 6, row, at, end);
}

/** Takes a list of runs, as `packRuns` makes them. */
export function maxima(wide: bool, list: usize): void {
  for (let at = list + 4, end = endOf(list); at < end;) {
    const count = load<u32>(at) / ROW;
    const row = load<u32>(at, 4);
    const start = at + 12;
    at = endOf(at + 8);
    if (wide) wideRun(false, count, row, start, at);
    else if (count == 2) maxima2(row, start, at);
    else if (count == 3) maxima3(row, start, at);
    else if (count == 4) maxima4(row, start, at);
    else if (count == 5) maxima5(row, start, at);
    else maxima6(row, start, at);
  }
}

/** Makes each keep the mean of its six sources. */
export function means(wide: bool, list: usize): void {
  if (wide) wideRun(true, 6, ROLLS * ROW, list + 4, endOf(list));
  else Run.narrow(true, 6, ROLLS * ROW, list + 4, endOf(list));
}

/** In 32 bits: the mean of the rolls' maxima, each weighed by its ways to fall and none of them stored. */
export function weigh(list: usize, ways: usize, result: usize): void {
  // Only the excess over keeping nothing is summed: a long sum of whole values would round ten times as badly.
  const baseA = v128.load(EMPTY_KEEP * ROW);
  const baseB = v128.load(EMPTY_KEEP * ROW + 16);
  const baseC = v128.load(EMPTY_KEEP * ROW + 32);
  const baseD = v128.load(EMPTY_KEEP * ROW + 48);
  let sumA = f32x4.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  for (let at = list + 4, end = endOf(list); at < end;) {
    const stepBytes = load<u32>(at) / (ROW / 4);
    const runEnd = endOf(at + 8);
    at += 12;
    do {
      const stepEnd = at + stepBytes;
      let source = load<u32>(at);
      let a = v128.load(source);
      let b = v128.load(source, 16);
      let c = v128.load(source, 32);
      let d = v128.load(source, 48);
      at += 4;
      do {
        source = load<u32>(at);
        a = f32x4.pmax(a, v128.load(source));
        b = f32x4.pmax(b, v128.load(source, 16));
        c = f32x4.pmax(c, v128.load(source, 32));
        d = f32x4.pmax(d, v128.load(source, 48));
      } while ((at += 4) < stepEnd);
      const weight = f32x4.convert_i32x4_s(v128.load32_splat((ways += 4)));
      sumA = f32x4.add(sumA, f32x4.mul(weight, f32x4.sub(a, baseA)));
      sumB = f32x4.add(sumB, f32x4.mul(weight, f32x4.sub(b, baseB)));
      sumC = f32x4.add(sumC, f32x4.mul(weight, f32x4.sub(c, baseC)));
      sumD = f32x4.add(sumD, f32x4.mul(weight, f32x4.sub(d, baseD)));
    } while (at < runEnd);
  }
  const all = f32x4.splat(7776 * <f32>ROW);
  v128.store(result, f32x4.add(baseA, f32x4.div(sumA, all)));
  v128.store(result, f32x4.add(baseB, f32x4.div(sumB, all)), 16);
  v128.store(result, f32x4.add(baseC, f32x4.div(sumC, all)), 32);
  v128.store(result, f32x4.add(baseD, f32x4.div(sumD, all)), 48);
}
