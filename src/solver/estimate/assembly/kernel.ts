// The estimate's SIMD kernel, in AssemblyScript. ../kernel.ts says what each function does, and ../kernel-simd.ts lays
// out the memory. A row holds 16 lanes, as four vectors. A step is its row's address, where it ends, and its sources.

const MAXIMUM = 0;
const SCORE = 1;
const MEAN = 2;

class Steps {
  /** One vector of the source that is listed at `at`. */
  @inline static read(kind: i32, at: usize, offset: usize, part: usize): v128 {
    const vector = v128.load(load<usize>(at) + offset + part);
    return kind == SCORE ? f32x4.add(vector, v128.load32_splat(at, 4)) : vector;
  }

  @inline static join(kind: i32, value: v128, at: usize, offset: usize, part: usize): v128 {
    const other = Steps.read(kind, at, offset, part);
    return kind == MEAN ? f32x4.add(value, other) : f32x4.pmax(value, other);
  }

  /** With a constant `kind`, the compiler leaves out the other kinds' branches. */
  @inline static take(kind: i32, at: usize, end: usize, offset: usize, divisor: v128): void {
    const stride = kind == SCORE ? 8 : 4;
    do {
      const row = load<u32>(at);
      const stepEnd = load<u32>(at, 4);
      at += 8;
      let a = Steps.read(kind, at, offset, 0);
      let b = Steps.read(kind, at, offset, 16);
      let c = Steps.read(kind, at, offset, 32);
      let d = Steps.read(kind, at, offset, 48);
      while ((at += stride) < stepEnd) {
        a = Steps.join(kind, a, at, offset, 0);
        b = Steps.join(kind, b, at, offset, 16);
        c = Steps.join(kind, c, at, offset, 32);
        d = Steps.join(kind, d, at, offset, 48);
      }
      v128.store(row, kind == MEAN ? f32x4.div(a, divisor) : a);
      v128.store(row, kind == MEAN ? f32x4.div(b, divisor) : b, 16);
      v128.store(row, kind == MEAN ? f32x4.div(c, divisor) : c, 32);
      v128.store(row, kind == MEAN ? f32x4.div(d, divisor) : d, 48);
    } while (at < end);
  }
}

export function score(at: usize, end: usize, offset: usize): void {
  Steps.take(SCORE, at, end, offset, f32x4.splat(1));
}

export function choose(at: usize, end: usize): void {
  Steps.take(MAXIMUM, at, end, 0, f32x4.splat(1));
}

export function average(at: usize, end: usize, sides: f32): void {
  Steps.take(MEAN, at, end, 0, f32x4.splat(sides));
}
