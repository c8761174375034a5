import { freeze, list, oneOf, record } from '../rules/data.js';
import { refuse } from '../rules/error.js';
import type { ComputerLevel, Player } from './types.js';

export const MAX_PLAYERS = 8;
export const MAX_NAME = 1000;
export const levels: readonly ComputerLevel[] = ['easy', 'medium', 'expert'];

/** The name of a seat that was given none. */
export const seatName = (seat: number, computer?: ComputerLevel): string =>
  `${computer ? 'Computer' : 'Player'} ${seat + 1}`;

/** Checks the players and numbers the unnamed ones. Throws `bad-players`. */
export function resolvePlayers(input: unknown = ['']): readonly Player[] {
  const BAD = 'bad-players';
  return freeze(
    list(BAD, 'players', input, 1, MAX_PLAYERS).map((entry, seat) => {
      const what = `players[${seat}]`;
      const { name = '', computer } =
        typeof entry === 'string' ? { name: entry } : record(BAD, what, entry, ['name', 'computer']);
      if (typeof name !== 'string' || name.length > MAX_NAME) {
        refuse(BAD, `${what}.name`, `text of up to ${MAX_NAME} characters`, name);
      }
      const level = computer === undefined ? undefined : oneOf(BAD, `${what}.computer`, computer, levels);
      return { name: name.trim() || seatName(seat, level), ...(level && { computer: level }) };
    }),
  );
}
