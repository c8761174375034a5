import { instantiate } from '../wasm.js';
import { blockSize, listSteps, rowCount, type Kernel } from './kernel.js';
import type { Plan } from './plan.js';

/** What assembly/kernel.ts exports. Each function takes the addresses between which its steps lie. */
interface Exports {
  memory: WebAssembly.Memory;
  score(start: number, end: number, offset: number): void;
  choose(start: number, end: number): void;
  average(start: number, end: number, sides: number): void;
}

/** How many cards it solves at once. */
export const LANES = 16;
const ROW_BYTES = 4 * LANES;
const PAGE_WORDS = 65536 / 4;

/** The WebAssembly kernel, with the steps laid out after the rows. Rejects where WebAssembly or SIMD is blocked. */
export async function simdKernel(plan: Plan, hex: string): Promise<Kernel> {
  const exports = await instantiate<Exports>(hex);
  const lists = listSteps(plan);
  let at = rowCount(plan) * LANES;
  exports.memory.grow(lists.flat().reduce((words, step) => words + step.length + 1, at) / PAGE_WORDS + 1);
  const rows = new Float32Array(exports.memory.buffer);
  const words = new Int32Array(rows.buffer);

  const starts = [4 * at];
  for (const steps of lists) {
    const hasPoints = steps === lists[0];
    for (const [row, ...sources] of steps) {
      words[at++] = row * ROW_BYTES;
      const end = at + 1 + sources.length;
      words[at++] = 4 * end;
      sources.forEach((source, index) => {
        if (hasPoints && index % 2) rows[at++] = source;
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
