import type { Task } from '../in-slices.js';
import type { Kernel } from './kernel.js';
import { BLOCK, findState, type Plan, type Table } from './plan.js';
import { simdKernel } from './kernel-simd.js';
import { jsKernel } from './kernel-js.js';

/** The fastest kernel that this host allows. */
export const openKernel = (plan: Plan, hex: string): Promise<Kernel> =>
  simdKernel(plan, hex).catch(() => jsKernel(plan));

/** How many turns are solved between pauses. Even with no JIT, so few take only milliseconds. */
const STRETCH = 16;

// The hot loops are small functions outside the generator, which V8 would take longer to optimise than to run.

/** Gives each lane its state's key, reading on from this index in the plan's keys. Gives the last index read. */
function readKeys({ keys, ends }: Plan, laneKeys: Int32Array, first: number, index: number): number {
  for (let lane = 0; lane < laneKeys.length; lane++) {
    if (first + lane === ends[keys[index]]) index++;
    laneKeys[lane] = keys[index];
  }
  return index;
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
function advance(kernel: Kernel, first: number, plain: number): number {
  for (const stop = Math.max(plain - STRETCH, 0); plain > stop;) kernel.turn(--plain, first);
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

  const laneKeys = new Int32Array(lanes);
  for (let first = BLOCK, index = 0; first < states; first += lanes) {
    index = readKeys(plan, laneKeys, first, index);
    link(plan, kernel, first, laneKeys);
    kernel.setCards(laneKeys, allPlain);
    if (first >= afterFull) kernel.turn(allPlain, first);
    kernel.setCards(laneKeys, 0);
    let plain = allPlain;
    do {
      plain = advance(kernel, first, plain);
      yield (first + (lanes * (allPlain - plain)) / (allPlain + 1)) / states;
    } while (plain);
  }
  return table;
}
