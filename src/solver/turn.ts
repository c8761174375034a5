import { jokerRow, type Plan } from './plan.js';

function takeMaxima(rows: Float64Array, steps: Int32Array): void {
  for (let at = 0; at < steps.length;) {
    const row = steps[at];
    const end = at + 2 + steps[at + 1];
    let best = rows[steps[at + 2]];
    for (at += 3; at < end; at++) {
      const value = rows[steps[at]];
      if (value > best) best = value;
    }
    rows[row] = best;
  }
}

function takeMeans(rows: Float64Array, steps: Int32Array): void {
  for (let at = 0; at < steps.length; at += 7) {
    const low = rows[steps[at + 1]] + rows[steps[at + 2]] + rows[steps[at + 3]];
    const high = rows[steps[at + 4]] + rows[steps[at + 5]] + rows[steps[at + 6]];
    rows[steps[at]] = (low + high) / 6;
  }
}

/**
 * One turn of one card, in plain JavaScript. Given the outcomes' rows, it leaves each keep's row with the keep's
 * worth when there are `rolls` rolls to come, 1 or more.
 */
export function playTurn(plan: Plan, rows: Float64Array, card: number, rolls: number): void {
  takeMaxima(rows, plan.scoring);
  const extra = (card >> (plan.keyBits - 1)) & 1 ? plan.extra : 0;
  for (let face = 0; face < 6; face++) rows[face] = rows[jokerRow(plan, card, face)] + extra;
  takeMeans(rows, plan.means);
  while (--rolls) {
    takeMaxima(rows, plan.choices);
    takeMeans(rows, plan.means);
  }
}
