import type { GameState } from '../engine/types.js';

/** The engine's index of the die in each place on screen. Dice that are alike keep their order. */
export function diceOrder(dice: GameState['dice'], sorted: boolean): number[] {
  const indexes = [...dice.keys()];
  return sorted ? indexes.sort((a, b) => (dice[a] ?? 0) - (dice[b] ?? 0)) : indexes;
}

/** A state whose dice and holds stand as they do on screen, for reading out. */
export function inScreenOrder(state: GameState, sorted: boolean): GameState {
  const order = diceOrder(state.dice, sorted);
  return { ...state, dice: order.map((index) => state.dice[index]), held: order.map((index) => state.held[index]) };
}
