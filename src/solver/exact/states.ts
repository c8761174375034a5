import { times } from '../../rules/data.js';
import type { Task } from '../in-slices.js';
import { BLOCK, type Scoring, type States } from './plan.js';

/**
 * Lists the states. A subtotal gets one only if the written boxes can add up to it, and shares it with every other
 * that the same future points would lift to the threshold. That keeps the table small whatever the threshold.
 * It gives up as soon as there are more than `most` states.
 */
export function* listStates(
  { keyBits, outcomes, yahtzee }: Scoring,
  threshold: number,
  most: number,
): Task<States | undefined> {
  const flag = 1 << (keyBits - 1);
  const flagged = outcomes.some(({ marks }) => marks & flag);

  // By set of boxes: bit n says that they can add up to n. The threshold's bit stands for all sums from there up.
  const sums = new Map([[0, BigInt(1)]]);
  const top = BigInt(1) << BigInt(threshold);
  const gains = times(keyBits, (box) =>
    outcomes.filter(({ marks }) => marks & (1 << box)).map(({ gain }) => BigInt(gain)),
  );
  const sumsOf = (set: number): bigint => {
    if (!sums.has(set)) {
      const box = 31 - Math.clz32(set);
      const others = sumsOf(set ^ (1 << box));
      const bits = gains[box].reduce((all, gain) => all | (others << gain), others);
      sums.set(set, bits < top ? bits : BigInt.asUintN(threshold, bits) | top);
    }
    return sums.get(set)!;
  };

  // The sets, by how many boxes they have.
  const levels = times(keyBits, (): number[] => []);
  const written = [0];
  levels[0].push(0);
  for (let set = 1; set < flag; set++) {
    levels[(written[set] = written[set & (set - 1)] + 1)].push(set);
    if (set % 1024 === 0) yield;
  }

  const keys: number[] = [];
  const starts = new Int32Array(2 * flag);
  const ends = new Int32Array(2 * flag);
  const lists: Uint16Array[] = [];
  let count = BLOCK;
  for (const level of levels.reverse()) {
    for (const set of level) {
      const list = (lists[set] = distinctSubtotals(sumsOf(set), sumsOf(flag - 1 - set), threshold));
      for (const key of flagged && set & yahtzee ? [set, set | flag] : [set]) {
        keys.push(key);
        starts[key] = count;
        ends[key] = count += list.length;
      }
      if (count > most) return;
      yield;
    }
    // A block must not depend on itself, so a level's last state is repeated until its block is full.
    ends[keys.at(-1)!] = count += -count & (BLOCK - 1);
  }

  const subtotals = new Uint16Array(count);
  for (const key of keys) {
    const list = lists[key & ~flag];
    yield subtotals.fill(list.at(-1)!, starts[key], ends[key]).set(list, starts[key]);
  }
  return { keys, starts, ends, subtotals };
}

/** The lowest past sum of each run that no future sum tells apart. */
function distinctSubtotals(pastSums: bigint, futureSums: bigint, threshold: number): Uint16Array {
  const past = pastSums.toString(2);
  const future = futureSums.toString(2);
  // The digits of `past` run from its highest sum down. Those of `future` run by the subtotal that they complete.
  const offset = future.length - 1 - threshold;
  const subtotals: number[] = [];
  for (let from = 0; from < past.length;) {
    const subtotal = past.length - 1 - past.lastIndexOf('1', past.length - 1 - from);
    subtotals.push(subtotal);
    const next = future.indexOf('1', offset + subtotal + 1);
    from = next < 0 ? Infinity : next - offset;
  }
  return Uint16Array.from(subtotals);
}
