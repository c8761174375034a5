import { blockSize, listSteps, rowCount, type Kernel } from './kernel.js';
import type { Plan } from './plan.js';

/** What assembly/kernel.ts exports. Each function takes the addresses between which its steps lie. */
interface Exports {
  memory: WebAssembly.Memory;
  score(start: number, end: number, offset: number): void;
  choose(start: number, end: number): void;
  average(start: number, end: number, sides: number): void;
}

const LANES = 16;
const ROW_BYTES = 4 * LANES;

/** The WebAssembly kernel, with the steps laid out after the rows. Rejects where WebAssembly or SIMD is blocked. */
export async function simdKernel(plan: Plan, hex: string): Promise<Kernel> {
  const binary = new Uint8Array(hex.length / 2).map((_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
  const exports = (await WebAssembly.instantiate(binary)).instance.exports as unknown as Exports;
  const lists = listSteps(plan);
  let at = rowCount(plan) * LANES;
  exports.memory.grow(lists.flat().reduce((words, step) => words + step.length + 1, at) / 16384 + 1);
  const rows = new Float32Array(exports.memory.buffer);
  const words = new Int32Array(rows.buffer);

  const starts = [4 * at];
  for (const steps of lists) {
    for (const [row, ...sources] of steps) {
      words[at++] = row * ROW_BYTES;
      words[at] = 4 * (++at + sources.length);
      sources.forEach((source, index) => {
        if (steps === lists[0] && index % 2) rows[at++] = source;
        else words[at++] = source * ROW_BYTES;
      });
    }
    starts.push(4 * at);
  }
  return {
    lanes: LANES,
    rows,
    score: (saved) => exports.score(starts[0], starts[1], saved * blockSize(plan) * ROW_BYTES),
    choose: () => exports.choose(starts[1], starts[2]),
    average: () => exports.average(starts[2], starts[3], plan.sides),
  };
}
