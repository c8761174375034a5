import { instantiate } from '../wasm.js';
import type { Kernel } from './kernel.js';
import { jokerRow, type Plan } from './plan.js';

/** What assembly/kernel.ts exports. */
interface Exports {
  memory: WebAssembly.Memory;
  solveTurn(wide: boolean, ...numbers: number[]): void;
}

const ROW_BYTES = 64;

/** The WebAssembly kernel, with the plan laid out in its memory. Rejects where WebAssembly or SIMD is blocked. */
export async function simdKernel(plan: Plan, hex: string): Promise<Kernel> {
  const { outcomes, keyBits, allPlain, rolls, wide } = plan;
  const exports = await instantiate<Exports>(hex);
  const Floats = wide ? Float64Array : Float32Array;
  const size = Floats.BYTES_PER_ELEMENT;
  const lanes = ROW_BYTES / size;
  const states = plan.subtotals.length;

  const lists = [
    outcomes.flatMap(({ marks, points }) => [marks >> keyBits, points]),
    plan.scoring,
    plan.means,
    plan.keepChoices,
    plan.rollChoices,
    plan.ways,
  ];
  // After the rows: each lane's extra bonus, the links, the places of its five alike, the lists and the table.
  const extrasAt = plan.rowCount * ROW_BYTES;
  const linkCount = outcomes.filter(({ marks }) => !(marks >> keyBits)).length;
  const listsAt = extrasAt + (linkCount + 7) * ROW_BYTES;
  const tableAt = lists.reduce((at, { length }) => at + 4 * length + 4, listsAt + ROW_BYTES) & -ROW_BYTES;
  const cells = (allPlain + 1) * states;
  exports.memory.grow((tableAt + cells * size) / 65536 + 1);
  const { buffer } = exports.memory;

  // Each list follows its length. Scaled, a row's number is its address, which spares the kernel a shift for each.
  const words = new Int32Array(buffer);
  let at = listsAt / 4;
  for (const list of lists) {
    words[at++] = list.length * ROW_BYTES;
    for (let index = 0; index < list.length; index++) words[at++] = list[index] * ROW_BYTES;
  }

  const extras = new Floats(buffer, extrasAt);
  const links = new Int32Array(buffer, extrasAt + ROW_BYTES);
  return {
    table: new Floats(buffer, tableAt, cells),
    lanes,
    links,
    setCards(keys, plain) {
      for (let lane = 0; lane < lanes; lane++) {
        const card = keys[lane] | (plain << keyBits);
        for (let face = 0; face < 6; face++) {
          links[(linkCount + face) * lanes + lane] = jokerRow(plan, card, face) * lanes + lane;
        }
        extras[lane] = keys[lane] >> (keyBits - 1) && plan.extra;
      }
    },
    turn: (plain, first) =>
      exports.solveTurn(wide, plain, first * size, states * size, rolls, extrasAt, listsAt, tableAt),
  };
}
