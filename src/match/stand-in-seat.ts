import type { Cancel, Clock } from './clock.js';
import type { Seat, Turn } from './seat.js';

/** How long a game waits for a computer's code before it goes on without. */
const PATIENCE_MS = 4000;

/** Rolls once, and takes the box with the most points. */
function playPlainly({ state: { dice, options }, roll, score }: Turn): void {
  if (dice[0]) score(Object.keys(options).reduce((best, id) => (options[id] > options[best] ? id : best)));
  else roll();
}

/** Keeps a computer's seat until its code has arrived. If that never comes, it plays, so that the game can be finished. */
export class StandInSeat implements Seat {
  readonly isLocal = false;
  #computer?: Seat;
  #turn?: Turn;
  #cancel?: Cancel;
  #hasWaited = false;

  constructor(private readonly clock: Clock) {}

  handOver(computer: Seat): void {
    this.#computer = computer;
    this.#cancel?.();
    if (this.#turn) this.takeTurn(this.#turn);
  }

  takeTurn(turn: Turn): Cancel {
    this.#turn = turn;
    this.#cancel =
      this.#computer?.takeTurn(turn) ??
      this.clock.after(this.#hasWaited ? turn.pause : PATIENCE_MS, () => {
        this.#hasWaited = true;
        playPlainly(turn);
      });
    return () => {
      this.#turn = undefined;
      this.#cancel?.();
    };
  }

  leave(): void {
    this.#computer?.leave();
  }
}
