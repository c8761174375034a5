import type { Table } from './plan.js';

/** Solves one turn for some states side by side, a state to a *lane*. kernel-simd.ts and kernel-js.ts each make one. */
export interface Kernel {
  readonly table: Table;
  readonly lanes: number;
  /** At `outcome * lanes + lane`: the state that an outcome of the key's boxes leads to, or 0 if its box is written. */
  readonly links: Int32Array;
  /** Sets the lanes' cards. Of the plain boxes, it matters only whether all are written. */
  setCards(keys: Int32Array, plain: number): void;
  /** Fills in the table for these plain boxes, from this state on. */
  turn(plain: number, first: number): void;
}
