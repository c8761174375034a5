import type { Kernel } from './kernel.js';
import { BLOCK, findState, type Plan, type Table, type Task } from './plan.js';
import { simdKernel } from './simd.js';
import { twinKernel } from './twin.js';

/** The fastest kernel that this host allows. */
export const openKernel = (plan: Plan, binary: Uint8Array<ArrayBuffer>): Promise<Kernel> =>
  simdKernel(plan, binary).catch(() => twinKernel(plan));

/** Points a lane at the states that follow this one. */
function link(plan: Plan, { links, lanes }: Kernel, lane: number, key: number, subtotal: number): void {
  const { outcomes, keyBits } = plan;
  for (let index = 0; index < outcomes.length; index++) {
    const { marks, gain } = outcomes[index];
    if (marks >> keyBits) break;
    links[index * lanes + lane] = key & marks ? 0 : findState(plan, key | marks, subtotal + gain);
  }
}

/** Solves every card, from the full ones back to the empty one. */
export function* fillTable(plan: Plan, kernel: Kernel): Task<Table> {
  const { keys, ends, subtotals, keyBits, allPlain, threshold, bonus } = plan;
  const { table, lanes } = kernel;
  const states = subtotals.length;
  for (let plain = 0; plain <= allPlain; plain++) table[plain * states] = -Infinity;

  const laneKeys: number[] = [];
  let keyIndex = 0;
  for (let first = BLOCK; first < states; first += lanes) {
    for (let lane = 0; lane < lanes; lane++) {
      const state = first + lane;
      if (state === ends[keys[keyIndex]]) keyIndex++;
      const key = (laneKeys[lane] = keys[keyIndex]);
      link(plan, kernel, lane, key, subtotals[state]);
      kernel.setCard(lane, key | (allPlain << keyBits));
      // Right for a full card, where the bonus is paid; a turn overwrites the others.
      table[allPlain * states + state] = subtotals[state] < threshold ? 0 : bonus;
    }
    // The fullest keys have at most four states, so they fill exactly one block.
    if (first >= 2 * BLOCK) kernel.turn(allPlain, first);
    for (let lane = 0; lane < lanes; lane++) kernel.setCard(lane, laneKeys[lane]);
    for (let plain = allPlain; plain--;) {
      kernel.turn(plain, first);
      if (plain % 64 === 63) yield first / states;
    }
    yield first / states;
  }
  return table;
}
