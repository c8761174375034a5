import type { Store } from '../state/types.js';

/**
 * The id of the online game that each element has open. `game.online` names it only from its start, and this also while
 * it is a lobby. Online play sets it, and other features hear of a change as the event `configured`.
 */
export const openGameOf = new WeakMap<Store, string | undefined>();
