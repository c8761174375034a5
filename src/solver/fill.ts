import { times } from '../rules/data.js';
import type { Kernel } from './kernel.js';
import { BLOCK, findState, type Plan, type Table, type Task } from './plan.js';
import { simdKernel } from './simd.js';
import { twinKernel } from './twin.js';

/** The fastest kernel that this host allows. */
export const openKernel = (plan: Plan, hex: string): Promise<Kernel> =>
  simdKernel(plan, hex).catch(() => twinKernel(plan));

/** Points a lane at the states that follow this one. */
function link(plan: Plan, { links, lanes }: Kernel, lane: number, key: number, subtotal: number): void {
  const { outcomes, keyBits } = plan;
  for (let index = 0; index < outcomes.length; index++) {
    const { marks, gain } = outcomes[index];
    if (marks >> keyBits) break;
    links[index * lanes + lane] = key & marks ? 0 : findState(plan, key | marks, subtotal + gain);
  }
}

/** Solves a row of states, each with its key, where every plain box is written; then readies it for the others. */
function startRow(plan: Plan, kernel: Kernel, first: number, keys: number[]): void {
  const { subtotals, keyBits, allPlain, threshold, bonus } = plan;
  keys.forEach((key, lane) => {
    const subtotal = subtotals[first + lane];
    link(plan, kernel, lane, key, subtotal);
    kernel.setCard(lane, key | (allPlain << keyBits));
    kernel.table[allPlain * subtotals.length + first + lane] = subtotal < threshold ? 0 : bonus;
  });
  // The fullest keys have at most four states, so one block has all the full cards. They get the bonus and no turn.
  if (first >= 2 * BLOCK) kernel.turn(allPlain, first);
  keys.forEach((key, lane) => kernel.setCard(lane, key));
}

/** Solves a short stretch of the plain boxes, down from `plain`, and gives where it stopped. */
function advance(kernel: Kernel, first: number, plain: number): number {
  for (const stop = Math.max(plain - 64, 0); plain > stop;) kernel.turn(--plain, first);
  return plain;
}

/** Solves every card, from the full ones back to the empty one. */
export function* fillTable(plan: Plan, kernel: Kernel): Task<Table> {
  const { keys, ends, allPlain } = plan;
  const { table, lanes } = kernel;
  const states = plan.subtotals.length;
  for (let plain = 0; plain <= allPlain; plain++) table[plain * states] = -Infinity;

  let index = 0;
  const keyOf = (state: number): number => keys[state === ends[keys[index]] ? ++index : index];
  for (let first = BLOCK; first < states; first += lanes) {
    startRow(
      plan,
      kernel,
      first,
      times(lanes, (lane) => keyOf(first + lane)),
    );
    let plain = allPlain;
    do {
      plain = advance(kernel, first, plain);
      yield (first - BLOCK + lanes * (1 - (plain + 1) / (allPlain + 1))) / (states - BLOCK);
    } while (plain);
  }
  return table;
}
