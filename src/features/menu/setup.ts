import type { Screen } from '../../elements/shared/feature.js';
import { resolvePlayers } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { peopleIn, typedName } from '../../state/names.js';

/** A player in the New game form. An empty name stands for the seat's own. */
export interface SeatDraft {
  readonly name: string;
  readonly computer?: ComputerLevel;
}

/**
 * The players that the form starts from: those of the game in hand. But the daily game and the other ways to play leave
 * one person behind, so in that case it is the last group that played. The players of an online game aren't here at all.
 */
export function initialSeats({ game, settings: { setup }, config, panel, allows }: Screen): SeatDraft[] {
  const { engine } = game;
  const { forFriends } = panel!;
  const isAlone = forFriends ? peopleIn(engine.players).length < 2 : engine.players.length === 1;
  const group = resolvePlayers(setup?.players ?? config.players);
  const usesGroup = !allows.pausing || (isAlone && group.length > 1 && (!forFriends || peopleIn(group).length > 1));
  const players = usesGroup ? group : engine.players;
  const seats = players.map(({ computer }, seat) => ({ name: typedName(players, seat), computer }));
  if (!forFriends || peopleIn(players).length > 1) return seats;
  return [seats.find(({ computer }) => !computer) ?? { name: '' }, { name: '' }];
}

/** The seats in a random order, each order as likely as any other. */
export function shuffled(seats: readonly SeatDraft[]): SeatDraft[] {
  return seats
    .map((seat) => ({ seat, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ seat }) => seat);
}
