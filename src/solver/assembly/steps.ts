// The loops that take nearly all of the time. A row lies at its number times ROW, and lists hold such addresses.

export const VECTOR: usize = 16;
export const ROW: usize = 4 * VECTOR;

/** The end of the list that starts here. Its first word is its length, scaled by ROW like the rest. */
export function endOf(list: usize): usize {
  return list + 4 + load<u32>(list) / (ROW / 4);
}

/** Inlined with a constant `count`, these become loops with no branches inside. */
class Run {
  /** The maximum, or the mean of six, of one vector of each source. */
  @inline static vector<T>(
    mean: bool,
    count: u32,
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    e: usize,
    f: usize,
    part: usize,
  ): v128 {
    let value = Run.join<T>(mean, v128.load(a + part), b + part);
    if (count > 2) value = Run.join<T>(mean, value, c + part);
    if (count > 3) value = Run.join<T>(mean, value, d + part);
    if (count > 4) value = Run.join<T>(mean, value, e + part);
    if (count > 5) value = Run.join<T>(mean, value, f + part);
    // Multiplying by a 32-bit sixth would drift by 0.0004 over a game.
    return mean ? v128.div<T>(value, v128.splat<T>(6)) : value;
  }

  @inline static join<T>(mean: bool, value: v128, at: usize): v128 {
    return mean ? v128.add<T>(value, v128.load(at)) : v128.pmax<T>(value, v128.load(at));
  }

  /** Takes steps of `row, count sources`. */
  @inline static steps<T>(mean: bool, count: u32, row: usize, at: usize, end: usize): void {
    do {
      const a = load<u32>(at, 0),
        b = load<u32>(at, 4),
        c = load<u32>(at, 8);
      const d = load<u32>(at, 12),
        e = load<u32>(at, 16),
        f = load<u32>(at, 20);
      v128.store(row, Run.vector<T>(mean, count, a, b, c, d, e, f, 0));
      v128.store(row, Run.vector<T>(mean, count, a, b, c, d, e, f, 16), 16);
      v128.store(row, Run.vector<T>(mean, count, a, b, c, d, e, f, 32), 32);
      v128.store(row, Run.vector<T>(mean, count, a, b, c, d, e, f, 48), 48);
      row += ROW;
    } while ((at += 4 * count) < end);
  }
}

export function means<T>(list: usize): void {
  Run.steps<T>(true, 6, 252 * ROW, list + 4, endOf(list));
}

// Written inside `maxima`, these would be folded back into one loop with a variable count.
function maxima2(row: usize, at: usize, end: usize): void {
  Run.steps<f32>(false, 2, row, at, end);
}
function maxima3(row: usize, at: usize, end: usize): void {
  Run.steps<f32>(false, 3, row, at, end);
}
function maxima4(row: usize, at: usize, end: usize): void {
  Run.steps<f32>(false, 4, row, at, end);
}
function maxima5(row: usize, at: usize, end: usize): void {
  Run.steps<f32>(false, 5, row, at, end);
}
function maxima6(row: usize, at: usize, end: usize): void {
  Run.steps<f32>(false, 6, row, at, end);
}

export function maxima<T>(list: usize): void {
  for (let at = list + 4, end = endOf(list); at < end;) {
    const count = load<u32>(at) / ROW;
    const row = load<u32>(at, 4);
    const start = at + 12;
    at = endOf(at + 8);
    if (sizeof<T>() == 8) Run.steps<T>(false, count, row, start, at);
    else if (count == 2) maxima2(row, start, at);
    else if (count == 3) maxima3(row, start, at);
    else if (count == 4) maxima4(row, start, at);
    else if (count == 5) maxima5(row, start, at);
    else maxima6(row, start, at);
  }
}

/** The mean of the rolls' maxima, which it never stores. */
export function weigh(list: usize, ways: usize, result: usize): void {
  let sum0 = f32x4.splat(0),
    sum1 = sum0,
    sum2 = sum0,
    sum3 = sum0;
  for (let at = list + 4, end = endOf(list); at < end;) {
    const count = load<u32>(at) / ROW;
    const stop = endOf(at + 8);
    at += 12;
    do {
      const weight = f32x4.convert_i32x4_s(v128.load32_splat(ways));
      let source = load<u32>(at, 0);
      let a = v128.load(source),
        b = v128.load(source, 16),
        c = v128.load(source, 32),
        d = v128.load(source, 48);
      source = load<u32>(at, 4);
      a = f32x4.pmax(a, v128.load(source));
      b = f32x4.pmax(b, v128.load(source, 16));
      c = f32x4.pmax(c, v128.load(source, 32));
      d = f32x4.pmax(d, v128.load(source, 48));
      if (count > 2) {
        source = load<u32>(at, 8);
        a = f32x4.pmax(a, v128.load(source));
        b = f32x4.pmax(b, v128.load(source, 16));
        c = f32x4.pmax(c, v128.load(source, 32));
        d = f32x4.pmax(d, v128.load(source, 48));
        if (count > 3) {
          source = load<u32>(at, 12);
          a = f32x4.pmax(a, v128.load(source));
          b = f32x4.pmax(b, v128.load(source, 16));
          c = f32x4.pmax(c, v128.load(source, 32));
          d = f32x4.pmax(d, v128.load(source, 48));
          if (count > 4) {
            source = load<u32>(at, 16);
            a = f32x4.pmax(a, v128.load(source));
            b = f32x4.pmax(b, v128.load(source, 16));
            c = f32x4.pmax(c, v128.load(source, 32));
            d = f32x4.pmax(d, v128.load(source, 48));
            if (count > 5) {
              source = load<u32>(at, 20);
              a = f32x4.pmax(a, v128.load(source));
              b = f32x4.pmax(b, v128.load(source, 16));
              c = f32x4.pmax(c, v128.load(source, 32));
              d = f32x4.pmax(d, v128.load(source, 48));
            }
          }
        }
      }
      sum0 = f32x4.add(sum0, f32x4.mul(weight, a));
      sum1 = f32x4.add(sum1, f32x4.mul(weight, b));
      sum2 = f32x4.add(sum2, f32x4.mul(weight, c));
      sum3 = f32x4.add(sum3, f32x4.mul(weight, d));
      ways += 4;
    } while ((at += 4 * count) < stop);
  }
  const all = f32x4.splat(7776 * <f32>ROW);
  v128.store(result, f32x4.div(sum0, all));
  v128.store(result, f32x4.div(sum1, all), 16);
  v128.store(result, f32x4.div(sum2, all), 32);
  v128.store(result, f32x4.div(sum3, all), 48);
}
