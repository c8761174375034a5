import { sql } from 'kysely';
import { cleanName } from '../../../src/engine/clean-name.js';
import { isId } from '../../../src/online/protocol.js';
import type { Store } from '../database/store.js';
import { createServices, type Services } from '../services.js';
import { fromLink, type Command } from './command.js';

const PLAYERS_PER_READ = 5000;

/** A guest has no id. */
interface Found {
  readonly id?: string;
  readonly name: string;
}

/** Without case or accents, which an organiser may not be able to type. */
const plain = (name: string): string => cleanName(name).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those who have sat in a game, under the names that it shows. */
async function peopleIn({ games, seats }: Services, id: string): Promise<Found[] | undefined> {
  const game = isId(id) ? await games.read(id) : undefined;
  if (!game) return;
  const players = await seats.playersIn(id);
  return game.referee.seats.map(({ name }, seat) => ({ id: players.find((row) => row.seat === seat)?.player, name }));
}

/** The names are compared here, since SQLite knows the case of ASCII letters only. */
async function playersNamed(store: Store, text: string): Promise<Found[]> {
  const wanted = plain(text);
  const found: Found[] = [];
  for (let after = ''; wanted;) {
    const players = await store.read(
      sql<
        Required<Found>
      >`select id, name from players where id > ${after} order by id limit ${sql.lit(PLAYERS_PER_READ)}`,
    );
    if (!players.length) break;
    found.push(...players.filter(({ name }) => plain(name).includes(wanted)));
    after = players.at(-1)!.id;
  }
  return found;
}

export const findPlayers: Command = {
  summary: "Lists players with their ids, given a part of a name, or a game's id or link.",
  operands: ['TEXT'],
  async run({ operands: [text], open }) {
    const { store } = await open();
    const found = (await peopleIn(createServices(store), fromLink(text))) ?? (await playersNamed(store, text));
    if (!found.length) throw new Error(`No player's name and no game matches "${text}".`);
    for (const { id = '(no player)', name } of found) console.log(`${id}  ${name}`);
  },
};

export const deletePlayer: Command = {
  summary: 'Takes a player out of every game and league, and forgets them.',
  operands: ['ID'],
  async run({ operands: [id], open }) {
    const { store } = await open();
    const [player] = await store.read(sql<Found>`select name from players where id = ${id}`);
    if (!player) throw new Error(`No player has the id "${id}". "yahtzee-server player find NAME" gives ids.`);
    await createServices(store).departures.delete(id);
    console.log(`Deleted ${player.name}. The name stays in the logs of their games until those expire or are deleted.`);
  },
};
