import { resolvePlayers, seatName } from '../../engine/players.js';
import type { ComputerLevel, Player } from '../../engine/types.js';
import { resolveRules } from '../../rules/resolve.js';
import type { Rules } from '../../rules/types.js';
import type { PanelState } from '../panels/types.js';

/** A player in the New game form. An empty name stands for the seat's own. */
export interface SeatDraft {
  readonly name: string;
  readonly computer?: ComputerLevel;
}

/** What the New game form holds. */
export interface SetupDraft {
  readonly rules: Rules;
  readonly seats: readonly SeatDraft[];
}

export const isLoneUnnamed = (players: readonly Player[]): boolean =>
  players.length === 1 && players[0].name === seatName(0);

/**
 * What the form starts from: the game in hand. But one unnamed player is also what the daily game leaves behind, so in
 * that case it is the last set-up that was chosen.
 */
export function initialSetup({ game: { engine }, settings: { setup }, page }: PanelState): SetupDraft {
  const isAlone = isLoneUnnamed(engine.players);
  const rules =
    isAlone && setup && !isLoneUnnamed(resolvePlayers(setup.players)) ? resolveRules(setup.rules) : engine.rules;
  const players = isAlone ? resolvePlayers(setup?.players ?? page.players) : engine.players;
  const seats = players.map(({ name, computer }, seat) => ({
    name: name === seatName(seat, computer) ? '' : name,
    computer,
  }));
  return { rules, seats };
}
