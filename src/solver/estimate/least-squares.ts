import type { Features } from './features.js';

/** How hard each weight is pulled toward its prior, counted in samples. It settles those that the samples leave open. */
const RIDGE = 0.03;

/** Ridge regression for several targets at once. They share their samples' features, and so most of the work. */
export class LeastSquares {
  readonly #size: number;
  /** The lower triangle of the sums of products of features. `factorise` turns it into its Cholesky factor. */
  readonly #products: Float64Array;
  /** By target: the sums of its products with each feature. */
  readonly #moments: Float64Array;

  constructor(size: number, targets: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#moments = new Float64Array(size * targets);
  }

  /** Forgets the samples. */
  clear(): void {
    this.#products.fill(0);
    this.#moments.fill(0);
  }

  /** Adds a sample. Its features must be listed in order. */
  add({ indexes, values, length }: Features, targets: Float64Array): void {
    const size = this.#size;
    const products = this.#products;
    const moments = this.#moments;
    for (let term = 0; term < length; term++) {
      const index = indexes[term];
      const value = values[term];
      for (let other = 0; other <= term; other++) products[index * size + indexes[other]] += value * values[other];
      for (let target = 0; target < targets.length; target++) moments[target * size + index] += value * targets[target];
    }
  }

  /** Does the work that the targets share. Call it once, when all the samples are in. */
  factorise(): void {
    const size = this.#size;
    const matrix = this.#products;
    for (let row = 0; row < size; row++) {
      // The first feature is the constant, which is left free.
      if (row) matrix[row * size + row] += RIDGE;
      for (let column = 0; column <= row; column++) {
        let rest = matrix[row * size + column];
        for (let at = 0; at < column; at++) rest -= matrix[row * size + at] * matrix[column * size + at];
        matrix[row * size + column] = column < row ? rest / matrix[column * size + column] : Math.sqrt(rest);
      }
    }
  }

  /** The best weights for a target, each pulled a little toward its `prior`. Call it once for each, after `factorise`. */
  solve(target: number, prior: Float64Array): Float64Array {
    const size = this.#size;
    const matrix = this.#products;
    const weights = this.#moments.subarray(target * size, (target + 1) * size);
    for (let row = 0; row < size; row++) {
      if (row) weights[row] += RIDGE * prior[row];
      for (let at = 0; at < row; at++) weights[row] -= matrix[row * size + at] * weights[at];
      weights[row] /= matrix[row * size + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      weights[row] /= matrix[row * size + row];
      for (let at = 0; at < row; at++) weights[at] -= matrix[row * size + at] * weights[row];
    }
    return weights;
  }
}
