import type { Store } from './database/store.js';
import { Games } from './games.js';
import { leaguesOf } from './leagues/leagues.js';
import { leagueRecords } from './leagues/records.js';
import { Tries } from './leagues/tries.js';
import { News } from './news.js';
import type { Options } from './options.js';
import { Departures } from './players/departures.js';
import { Devices } from './players/devices.js';
import { GameList } from './players/game-list.js';
import { Identity } from './players/identity.js';
import { Opponents } from './players/opponents.js';
import { Seats } from './players/seats.js';
import { Seating } from './seating.js';
import { Presences } from './table/presences.js';

/** All that the routes and the commands work with, put together. */
export function createServices(store: Store, options: Pick<Options, 'memberSecret'> = {}) {
  const games = new Games(store);
  const seats = new Seats(store);
  games.companions.push(seats.companion);
  const departures = new Departures(store, games, leagueRecords);
  const parts = { store, games, seats, departures, news: new News(games), presences: new Presences(store) };
  return {
    ...parts,
    identity: new Identity(store, options),
    devices: new Devices(store, departures),
    seating: new Seating(parts),
    gameList: new GameList(parts),
    opponents: new Opponents(parts),
    tries: new Tries(store, games),
    leaguesOf: (player: string) => leaguesOf(store, player),
  };
}

export type Services = ReturnType<typeof createServices>;
