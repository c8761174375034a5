import { blockSize, listSteps, rowCount, type Kernel } from './kernel.js';
import type { Plan } from './plan.js';

/** The kernel in plain JavaScript, for ranking and for hosts that block WebAssembly or lack SIMD. It has one lane. */
export function jsKernel(plan: Plan): Kernel {
  const rows = new Float32Array(rowCount(plan));
  const [scoring, choices, means] = listSteps(plan);
  return {
    lanes: 1,
    rows,
    score(saved) {
      const offset = saved * blockSize(plan);
      for (const step of scoring) {
        let best = -Infinity;
        for (let at = 1; at < step.length; at += 2) best = Math.max(best, rows[step[at] + offset] + step[at + 1]);
        rows[step[0]] = best;
      }
    },
    choose() {
      for (const step of choices) {
        let best = -Infinity;
        for (let at = 1; at < step.length; at++) best = Math.max(best, rows[step[at]]);
        rows[step[0]] = best;
      }
    },
    average() {
      for (const step of means) {
        let total = 0;
        for (let at = 1; at < step.length; at++) total = Math.fround(total + rows[step[at]]);
        rows[step[0]] = total / plan.sides;
      }
    },
  };
}
