import { YahtzeeEngine } from '../engine/engine.js';
import type { EngineOptions, GameState, Move } from '../engine/types.js';
import { has } from '../rules/data.js';
import { fail } from '../rules/error.js';
import type { OnlineAction } from './protocol.js';

/**
 * The engine of an online game. A roll or a box, whether a click's or a script's, becomes a request to the server, and
 * changes the state only when it comes back from there. Holds are this screen's own business until the next roll.
 */
export class OnlineEngine extends YahtzeeEngine {
  /** Keeps an element from adopting this engine as a game of its own. */
  readonly isOnline = true;
  readonly #request: (action: OnlineAction) => void;
  readonly #confirmed = new WeakSet<Move>();
  readonly #states = new WeakMap<GameState, GameState>();

  constructor(options: EngineOptions, request: (action: OnlineAction) => void) {
    super(options);
    this.#request = request;
  }

  override get state(): GameState {
    const state = super.state;
    if (!this.#states.has(state)) this.#states.set(state, Object.freeze({ ...state, canUndo: false }));
    return this.#states.get(state)!;
  }

  /** Marks a move as the server's, so that `apply` makes it. */
  confirm(move: Move): Move {
    this.#confirmed.add(move);
    return move;
  }

  override apply(move: Move): void {
    if (move?.type === 'hold' || this.#confirmed.delete(move)) return super.apply(move);
    const { held, options } = this.state;
    if (move?.type === 'roll')
      return this.#request({ type: 'roll', held: [...held.keys()].filter((die) => held[die]) });
    if (move?.type !== 'score') fail('bad-die', 'In an online game, only the server rolls the dice.');
    // A copy of the game knows which error to throw.
    if (!has(options, move.category)) YahtzeeEngine.fromJSON(this.toJSON()).apply(move);
    this.#request({ type: 'score', category: move.category });
  }

  override undo(): void {
    fail('nothing-to-undo', 'An online game has no undo.');
  }
}
