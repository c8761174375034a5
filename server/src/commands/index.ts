// The only list of commands. `yahtzee-server` with none of them runs the server.
import { LEAGUE_COMMANDS } from '../leagues/commands.js';
import { backup } from './backup.js';
import type { Command } from './command.js';
import { deleteGame } from './games.js';
import { deletePlayer, findPlayers } from './players.js';

export const COMMANDS: Readonly<Record<string, Command>> = {
  backup,
  'game delete': deleteGame,
  ...LEAGUE_COMMANDS,
  'player find': findPlayers,
  'player delete': deletePlayer,
};
