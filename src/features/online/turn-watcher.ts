import type { GameState } from '../../engine/types.js';
import type { Store } from '../../state/types.js';

/** Tells the page of each of the player's turns, once, and remembers the games in which a turn is still to be seen. */
export class TurnWatcher {
  /** The games, other than the open one, that wait for the player. */
  readonly unseen = new Set<string>();
  /** The latest round that has been told, by game. */
  readonly #told = new Map<string, number>();

  constructor(private readonly store: Store) {}

  /** `state` is given only while it is the player's turn. Returns whether that is news. */
  update(game: string, state: GameState | undefined, isOpen: boolean): boolean {
    if (!state || isOpen) this.unseen.delete(game);
    if (!state || this.#told.get(game) === state.round) return false;
    this.#told.set(game, state.round);
    if (!isOpen) this.unseen.add(game);
    this.store.dispatch({ type: 'turn', game, state });
    return true;
  }
}
