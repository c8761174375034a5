import { larger } from '../larger.js';
import { blockSize, listSteps, rowCount, type Kernel, type Step } from './kernel.js';
import type { Plan } from './plan.js';

/** Lays steps end to end, each as its row, where it ends, and its sources. */
function pack(steps: Step[]): Int32Array {
  const words: number[] = [];
  for (const [row, ...sources] of steps) words.push(row, words.length + 2 + sources.length, ...sources);
  return Int32Array.from(words);
}

function score(rows: Float32Array, words: Int32Array, offset: number): void {
  for (let at = 0; at < words.length;) {
    const row = words[at++];
    const end = words[at++];
    let best = rows[words[at++] + offset] + words[at++];
    while (at < end) best = larger(best, rows[words[at++] + offset] + words[at++]);
    rows[row] = best;
  }
}

function choose(rows: Float32Array, words: Int32Array): void {
  for (let at = 0; at < words.length;) {
    const row = words[at++];
    const end = words[at++];
    let best = rows[words[at++]];
    while (at < end) best = larger(best, rows[words[at++]]);
    rows[row] = best;
  }
}

function average(rows: Float32Array, words: Int32Array, sides: number): void {
  for (let at = 0; at < words.length;) {
    const row = words[at++];
    const end = words[at++];
    let total = rows[words[at++]];
    // Each sum is rounded to 32 bits, as the SIMD kernel's is.
    while (at < end) total = Math.fround(total + rows[words[at++]]);
    rows[row] = total / sides;
  }
}

/** The kernel in plain JavaScript, for ranking and for hosts that block WebAssembly or lack SIMD. It has one lane. */
export function jsKernel(plan: Plan): Kernel {
  const rows = new Float32Array(rowCount(plan));
  const [scoring, choices, means] = listSteps(plan).map(pack);
  return {
    lanes: 1,
    rows,
    score: (saved) => score(rows, scoring, saved * blockSize(plan)),
    choose: () => choose(rows, choices),
    average: () => average(rows, means, plan.sides),
  };
}
