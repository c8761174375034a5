import { faceOf } from '../../engine/die.js';
import type { GameState } from '../../engine/types.js';
import type { Table } from './table.js';

/** How many random configurations the dice pass through. */
const FRAMES = 8;

/** Shows a roll happening. The engine has the result already; the screen doesn't until the dice settle. */
export class Tumble {
  /** What to show in place of the true state, during a roll. */
  frame?: GameState;
  readonly #table: Table;
  #settled?: () => void;
  #timers: number[] = [];

  constructor(table: Table) {
    this.#table = table;
  }

  /** Starts a roll; `before` is false for real dice. Returns whether there is anything to watch before it settles. */
  start(before: GameState | false, after: GameState, settled: () => void): boolean {
    const table = this.#table;
    this.#settled = settled;
    const duration = table.attributes.get('rollDuration');
    const still = table.company.value?.computer.hurried || matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!before || !duration || still) return false;

    const { held } = before;
    const { sides } = table.engine.rules;
    const shake = (): void => {
      // Never the same face twice running, or a die would seem to stall.
      const dice = (this.frame ?? before).dice.map((last, index) =>
        held[index] ? last : ((last! + faceOf(Math.random(), sides - 1) - 1) % sides) + 1,
      );
      this.frame = { ...after, dice, held, options: {} };
      table.update();
    };
    shake();
    for (let frame = 1; frame <= FRAMES; frame++) {
      // The faces change more slowly as the dice lose speed.
      this.#timers.push(setTimeout(frame < FRAMES ? shake : () => this.settle(), duration * (frame / FRAMES) ** 1.25));
    }
    return true;
  }

  /** Ends the roll now, if there is one. */
  settle(): void {
    const settled = this.#settled;
    this.#timers.splice(0).forEach(clearTimeout);
    this.frame = this.#settled = undefined;
    this.#table.update();
    settled?.();
  }
}
