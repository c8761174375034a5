import type { ComputerLevel, GameState } from '../engine/types.js';
import type { Rules } from '../rules/types.js';
import type { Cancel, Clock } from './clock.js';
import { diceToKeep, ruleOfThumb, type PlannedMove } from './rule-of-thumb.js';
import type { Seat, Turn } from './seat.js';
import type { Solution, WatchSolution } from './solutions.js';

/** Plays one step at a time. Each step follows from the state alone, so a reload resumes the turn. */
export class ComputerSeat implements Seat {
  readonly isLocal = false;
  #solution?: Solution;
  #stopWatching?: Cancel;
  /** The turn whose step is still to be planned. */
  #waitingTurn?: Turn;
  #cancelStep?: Cancel;

  constructor(
    private readonly level: ComputerLevel,
    private readonly rules: Rules,
    private readonly watchSolution: WatchSolution,
    private readonly clock: Clock,
  ) {}

  takeTurn(turn: Turn): Cancel {
    this.#waitingTurn = turn;
    // The seat goes on watching between its turns, so that a failed download isn't tried again on each of them.
    this.#stopWatching ??= this.watchSolution(this.rules, (solution) => {
      this.#solution = solution;
      this.#plan();
    });
    this.#plan();
    return () => {
      this.#waitingTurn = undefined;
      this.#cancelStep?.();
    };
  }

  leave(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #plan(): void {
    const turn = this.#waitingTurn;
    if (!turn) return;
    if (turn.state.dice[0] && this.#solution?.status === 'solving') return turn.reportProgress(this.#solution.progress);
    this.#waitingTurn = undefined;
    turn.reportProgress(undefined);
    this.#cancelStep = this.clock.after(turn.pause, () => this.#step(turn));
  }

  #step(turn: Turn): void {
    const { state } = turn;
    if (!state.dice[0]) return turn.roll();
    const move = this.#choose(state);
    if (move.type === 'score') return turn.score(move.category);
    const held = diceToKeep(state, move.faces);
    if (held.every((isHeld, index) => isHeld === state.held[index])) turn.roll();
    else turn.keep(held);
  }

  #choose(state: GameState): PlannedMove {
    const solution = this.#solution;
    return solution?.status === 'ready' ? solution.chooseMove(state, this.level) : ruleOfThumb(this.rules, state);
  }
}
