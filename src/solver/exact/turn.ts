import { larger } from '../larger.js';
import { ROLLS } from './keeps.js';
import { jokerRow, type Plan } from './plan.js';

function takeMaxima(rows: Float64Array, runs: Int32Array): void {
  for (let at = 0; at < runs.length;) {
    const count = runs[at++];
    let row = runs[at++];
    for (const end = runs[at++] + at; at < end; at += count) {
      let best = larger(rows[runs[at]], rows[runs[at + 1]]);
      for (let source = 2; source < count; source++) best = larger(best, rows[runs[at + source]]);
      rows[row++] = best;
    }
  }
}

function takeMeans(rows: Float64Array, sources: Int32Array): void {
  for (let at = 0, row = ROLLS; at < sources.length; at += 6) {
    const low = rows[sources[at]] + rows[sources[at + 1]] + rows[sources[at + 2]];
    const high = rows[sources[at + 3]] + rows[sources[at + 4]] + rows[sources[at + 5]];
    rows[row++] = (low + high) / 6;
  }
}

/**
 * One turn of one card, in plain JavaScript. Given the outcomes' rows, with 0 for those of written boxes, it leaves each keep's row with the keep's
 * worth when there are `rolls` rolls to come, 1 or more.
 */
export function playTurn(plan: Plan, rows: Float64Array, card: number, rolls: number): void {
  takeMaxima(rows, plan.scoring);
  const extra = (card >> (plan.keyBits - 1)) & 1 ? plan.extra : 0;
  for (let face = 0; face < 6; face++) rows[face] = rows[jokerRow(plan, card, face)] + extra;
  takeMeans(rows, plan.means);
  while (--rolls) {
    takeMaxima(rows, plan.keepChoices);
    takeMaxima(rows, plan.rollChoices);
    takeMeans(rows, plan.means);
  }
}
