import { ROLLS } from './keeps.js';
import type { Kernel } from './kernel.js';
import type { Plan } from './plan.js';
import { playTurn } from './turn.js';

const EMPTY_KEEP = 461;

/** The kernel in plain JavaScript, for hosts that block WebAssembly or lack SIMD. It has one lane. */
export function jsKernel(plan: Plan): Kernel {
  const { outcomes, keyBits, allPlain, rolls } = plan;
  const states = plan.subtotals.length;
  const table = new (plan.wide ? Float64Array : Float32Array)((allPlain + 1) * states);
  const links = new Int32Array(outcomes.length);
  const rows = new Float64Array(plan.rowCount);
  let card = 0;
  return {
    table,
    lanes: 1,
    links,
    setCards: (keys, plain) => (card = keys[0] | (plain << keyBits)),
    turn(plain, state) {
      for (let index = 0; index < outcomes.length; index++) {
        const { marks, points } = outcomes[index];
        const box = marks >> keyBits;
        const next = !box ? links[index] : box & plain ? 0 : state;
        rows[ROLLS + index] = next && points + table[(plain | box) * states + next];
      }
      playTurn(plan, rows, card, rolls);
      table[plain * states + state] = rows[EMPTY_KEEP];
    },
  };
}
