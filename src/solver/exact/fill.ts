import type { Task } from '../in-slices.js';
import type { Kernel } from './kernel.js';
import { BLOCK, findState, type Plan, type Table } from './plan.js';
import { simdKernel } from './kernel-simd.js';
import { jsKernel } from './kernel-js.js';

/** `fillTable`, on the fastest kernel that this host allows. */
export const startFill = async (plan: Plan, kernelHex: string): Promise<Task<Table>> =>
  fillTable(plan, await simdKernel(plan, kernelHex).catch(() => jsKernel(plan)));

// The hot loops are small functions, and the generator does little. V8 would take longer to optimise it than to run it.

/** Gives each lane its state's key, reading on from this index in the plan's keys. Gives the last index read. */
function readKeys({ keys, ends }: Plan, laneKeys: Int32Array, first: number, index: number): number {
  for (let lane = 0; ; index++) {
    laneKeys.fill(keys[index], lane);
    lane = ends[keys[index]] - first;
    if (lane >= laneKeys.length) return index;
  }
}

/** Points each lane at the states that follow its own. */
function link(plan: Plan, { links, lanes }: Kernel, first: number, keys: Int32Array): void {
  const { outcomes, keyBits, subtotals } = plan;
  for (let index = 0; index < outcomes.length; index++) {
    const { marks, gain } = outcomes[index];
    if (marks >> keyBits) break;
    for (let lane = 0; lane < lanes; lane++) {
      const key = keys[lane];
      links[index * lanes + lane] = key & marks ? 0 : findState(plan, key | marks, subtotals[first + lane] + gain);
    }
  }
}

/** Solves a short stretch of the plain boxes, down from `plain`, and gives where it stopped. */
function advance(kernel: Kernel, first: number, plain: number, stretch: number): number {
  for (const stop = Math.max(plain - stretch, 0); plain > stop;) kernel.turn(--plain, first);
  return plain;
}

/** Solves every card, from the full ones back to the empty one. */
export function* fillTable(plan: Plan, kernel: Kernel): Task<Table> {
  const { subtotals, allPlain } = plan;
  const { table, lanes } = kernel;
  const states = subtotals.length;
  for (let plain = 0; plain <= allPlain; plain++) table[plain * states] = -Infinity;
  // The fullest keys have at most four states, so one block has all the full cards. They get the bonus and no turn.
  const afterFull = 2 * BLOCK;
  for (let state = BLOCK; state < afterFull; state++) {
    if (subtotals[state] >= plan.threshold) table[allPlain * states + state] = plan.bonus;
  }

  // So many turns are solved between pauses. Even with no JIT, they take only milliseconds.
  const stretch = Math.max(16, 4 * lanes);
  const laneKeys = new Int32Array(lanes);
  for (let first = BLOCK, index = 0; first < states; first += lanes) {
    index = readKeys(plan, laneKeys, first, index);
    link(plan, kernel, first, laneKeys);
    kernel.setCards(laneKeys, allPlain);
    if (first >= afterFull) kernel.turn(allPlain, first);
    kernel.setCards(laneKeys, 0);
    let plain = allPlain;
    do {
      plain = advance(kernel, first, plain, stretch);
      yield (first + (lanes * (allPlain - plain)) / (allPlain + 1)) / states;
    } while (plain);
  }
  return table;
}
