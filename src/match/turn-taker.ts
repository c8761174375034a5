import type { GameState } from '../engine/types.js';
import type { Cancel } from './clock.js';
import { isUnderWay, type Seat, type Turn } from './seat.js';

/** A pause between moves is as long as a roll, within these bounds. */
const MIN_PAUSE_MS = 350;
const MAX_PAUSE_MS = 1000;
/** How long another tab gets to make the next move, before this one takes over. */
const TAKE_OVER_AFTER_MS = 2500;

type Moves = Pick<Turn, 'keep' | 'roll' | 'score' | 'apply'> & { onProgress(): void };

/** Offers each state to the seat whose move it is, once, and takes the offer back when the state has passed. */
export class TurnTaker {
  /** How much of its thinking the seat in turn has done, while it is thinking. */
  progress?: number;
  /** Whether somebody has asked for the pauses to be dropped. It ends when a person is in turn. */
  #hurried = false;
  #offer?: { state: GameState; cancel: Cancel };

  constructor(
    private readonly seats: readonly Seat[],
    /** A state that another tab has made. That tab shows the next move properly, so it should be the one to make it. */
    private readonly otherTabsState: GameState | undefined,
    private readonly moves: Moves,
  ) {}

  /** Whether the pauses are dropped. */
  get hurried(): boolean {
    return this.#hurried || this.seats.some(({ isCatchingUp }) => isCatchingUp);
  }

  update(state: GameState, mayMove: boolean, rollDuration: number): void {
    const seat = this.seats[state.player];
    const playing = isUnderWay(state, this.seats);
    this.#hurried &&= playing && !seat.isLocal;
    if (mayMove && state === this.#offer?.state) return;
    this.#withdraw();
    if (!mayMove || !playing) return;

    const { onProgress, ...moves } = this.moves;
    const usualPause = Math.min(Math.max(rollDuration, MIN_PAUSE_MS), MAX_PAUSE_MS);
    const waitForOtherTab = state === this.otherTabsState ? rollDuration + TAKE_OVER_AFTER_MS : 0;
    const offer = { state, cancel() {} };
    this.#offer = offer;
    offer.cancel = seat.takeTurn({
      ...moves,
      state,
      pause: this.hurried ? 0 : usualPause + waitForOtherTab,
      reportProgress: (progress) => {
        if (progress === this.progress) return;
        this.progress = progress;
        onProgress();
      },
    });
  }

  /** Drops the pauses, the present one too. Call `update` afterwards. */
  hurry(): void {
    this.#hurried = true;
    this.#withdraw();
  }

  stop(): void {
    this.#withdraw();
    for (const seat of this.seats) seat.leave();
  }

  #withdraw(): void {
    this.#offer?.cancel();
    this.#offer = undefined;
    this.progress = undefined;
  }
}
