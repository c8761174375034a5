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
  const sums = [BigInt(1)];
  const top = sums[0] << BigInt(threshold);
  const levels = times(keyBits, (): number[] => []);
  const written = [0];
  levels[0].push(0);
  for (let set = 1; set < flag; set++) {
    const bit = set & -set;
    let bits = sums[set ^ bit];
    for (const { marks, gain } of outcomes) if (marks & bit) bits |= sums[set ^ bit] << BigInt(gain);
    sums[set] = bits < top ? bits : BigInt.asUintN(threshold, bits) | top;
    levels[(written[set] = written[set ^ bit] + 1)].push(set);
    yield;
  }

  const keys: number[] = [];
  const starts = new Int32Array(2 * flag);
  const ends = new Int32Array(2 * flag);
  const lists: Uint16Array[] = [];
  let count = BLOCK;
  for (const level of levels.reverse()) {
    for (const set of level) {
      const list = (lists[set] = distinctSubtotals(sums[set], sums[flag - 1 - set], threshold));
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
  const subtotals: number[] = [];
  let differs = true;
  for (let subtotal = 0; subtotal < past.length; subtotal++) {
    differs ||= future[future.length - 1 - (threshold - subtotal)] === '1';
    if (differs && past[past.length - 1 - subtotal] === '1') {
      subtotals.push(subtotal);
      differs = false;
    }
  }
  return Uint16Array.from(subtotals);
}
