import { sql } from 'kysely';
import { isTry } from '../../../src/online/league-protocol.js';
import { isId } from '../../../src/online/protocol.js';
import { fromLink, type Command } from './command.js';

/** A server that has the game in memory finds out at the next move, since the database refuses a log with a gap. */
export const deleteGame: Command = {
  summary: 'Deletes a game, given its id or its link.',
  operands: ['ID'],
  async run({ operands, open }) {
    const game = fromLink(operands[0]);
    if (!isId(game)) throw new Error(`"${operands[0]}" is neither a game's id nor its link.`);
    if (isTry(game)) {
      throw new Error('This is a try in a league, whose tables would keep its total. Use "league remove ID PLAYER".');
    }
    const { store } = await open();
    const { rows } = await store.readEnds(game);
    // Its result, with the names, outlives its log.
    const seats = await store.read(sql`select 1 from seats where game = ${game}`);
    if (!rows.length && !seats.length) throw new Error(`There is no game ${game} in this database.`);
    await store.deleteGame(game, [sql`delete from seats where game = ${game}`]);
    console.log(`Deleted the game ${game}.`);
  },
};
